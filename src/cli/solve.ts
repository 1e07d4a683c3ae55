import type { Difficulty, GameSetup } from "#engine/model/setup";
import { seconds, TICKS_PER_SECOND } from "#engine/model/units";
import { type Game, outcomeOf, playOut, startGame } from "#games/game";

const SOLVING_TICKS: number = seconds(20 * 60);

/** Lets the autopilot try one level. */
export function solve(
  game: Game,
  level: unknown,
  difficulty: Difficulty,
): { solved: boolean; verdict: string } {
  const setup: GameSetup = {
    mode: game.id,
    difficulty,
    seed: "1",
    level: "own",
    options: { singleLevel: true },
  };
  const model = playOut(startGame(game, setup, new Map([["own", level]]), "autopilot"), SOLVING_TICKS);
  const time = `${Math.round(model.state.tick / TICKS_PER_SECOND)} s`;

  // Between two equal autopilots either may win: what counts is that the match ends.
  if (game.opponent && outcomeOf(model) !== "running")
    return { solved: true, verdict: `Two autopilots played a match to its end in ${time}.` };
  if (outcomeOf(model) === "won")
    return { solved: true, verdict: `The autopilot reached the end in ${time}.` };
  const where = game.whereStuck?.(model.state);
  return {
    solved: false,
    verdict: where ? `The autopilot got stuck at ${where}.` : `The autopilot had not won after ${time}.`,
  };
}
