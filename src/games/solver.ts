// Lets the autopilot try a level of any game. It needs no browser, so it runs in a worker and in the command.

import type { Failure, RelicReach } from "#engine/bot/examiner";
import type { Difficulty, GameSetup } from "#engine/model/setup";
import { seconds, TICKS_PER_SECOND } from "#engine/model/units";
import type { Vector } from "#engine/physics/vector";
import { type Game, isContest, outcomeOf, startGame } from "./game";

const MOST_TICKS: number = seconds(20 * 60);
const TICKS_PER_POINT = 3;
const TICKS_PER_REPORT = 30;

export interface SolverProgress {
  /** From 0 to 1. It never goes back. */
  readonly fraction: number;
  readonly ticks: number;
  /** Where the player has been, in the world's pixels: one line for each life. It grows in place. */
  readonly route: readonly (readonly Vector[])[];
}

/** Plain data, so a worker can post it. */
export interface Verdict extends Omit<SolverProgress, "fraction"> {
  /** Null if the level was finished. */
  readonly failure: Failure | null;
  readonly relics: readonly RelicReach[];
  /** All of the above, in a sentence or two. */
  readonly summary: string;
}

/**
 * Yields after each few milliseconds of work, and returns the verdict. To give up, stop asking it.
 * `level` is what the game's `format.read` gave.
 */
export function* solveLevel(
  game: Game,
  level: unknown,
  difficulty: Difficulty = "classic",
): Generator<SolverProgress, Verdict> {
  const setup: GameSetup = {
    mode: game.id,
    difficulty,
    seed: "1",
    level: "own",
    options: { singleLevel: true },
  };
  const model = startGame(game, setup, new Map([["own", level]]), "expert");
  const examiner = game.examiner();
  const { state } = model;
  if (examiner.pilot) model.pilots[0] = examiner.pilot;
  // Nobody will seek in this game, so it needs no snapshots.
  model.history.canReplay = false;

  const route: Vector[][] = [[model.getStatus().player]];
  let fraction = 0;
  let isHopeless = false;

  while (state.tick < MOST_TICKS && model.checkWinner() === null && !isHopeless) {
    const events = model.step();
    isHopeless = examiner.watch?.(state, events) ?? false;

    if (events.some(({ type }) => type === "respawn")) route.push([]);
    if (state.tick % TICKS_PER_POINT === 0) extend(route.at(-1) as Vector[], model.getStatus().player);
    if (state.tick % TICKS_PER_REPORT !== 0) continue;

    fraction = Math.max(fraction, Math.min(1, examiner.progress(state)));
    yield { fraction, ticks: state.tick, route };
  }

  // Between two equal autopilots either may win: what counts is that the match ends.
  const isSolved = isContest(game) ? outcomeOf(model) !== "running" : outcomeOf(model) === "won";
  const failure = isSolved ? null : examiner.failure(state, state.tick >= MOST_TICKS);
  const ticks = state.tick;

  const relics = yield* reporting({ fraction, ticks, route }, examiner.relics?.(state));
  const flaws = yield* reporting({ fraction, ticks, route }, isSolved ? examiner.flaws?.(state) : undefined);

  const time = `${Math.round(ticks / TICKS_PER_SECOND)} s`;
  const outcome = isContest(game)
    ? `Two autopilots played a match to its end in ${time}.`
    : `The autopilot reached the end in ${time}.`;
  const summary = [
    failure ? `The autopilot ${failure.cause}.` : outcome,
    ...relicSummary(relics),
    ...flaws,
  ].join(" ");
  return { ticks, route, failure, relics, summary };
}

/** Runs one of the examiner's searches, with the same progress after each piece of it. */
function* reporting<Found>(
  progress: SolverProgress,
  search?: Generator<void, Found[]>,
): Generator<SolverProgress, Found[]> {
  let step = search?.next();
  for (; step && !step.done; step = search?.next()) yield progress;
  return step?.value ?? [];
}

function extend(line: Vector[], { x, y }: Vector): void {
  const last = line.at(-1);
  if (last?.x !== x || last.y !== y) line.push({ x, y });
}

function relicSummary(relics: readonly RelicReach[]): string[] {
  const missed = relics.filter(({ isReachable }) => !isReachable).map(({ place }) => place);
  if (relics.length === 0) return [];
  if (missed.length === 0)
    return [`It can reach ${relics.length === 1 ? "the relic" : `all ${relics.length} relics`}.`];

  const places = missed.slice(0, 5).join(", ") + (missed.length > 5 ? ", …" : "");
  return [`It can reach ${relics.length - missed.length} of ${relics.length} relics (not ${places}).`];
}
