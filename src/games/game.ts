import type { Examiner } from "#engine/bot/examiner";
import type { LevelFormat } from "#engine/formats/level-format";
import type { Seat } from "#engine/model/actions";
import { GameplayModel, type Pilot } from "#engine/model/gameplay-model";
import type { Levels, Mode } from "#engine/model/mode";
import type { GameSetup } from "#engine/model/setup";
import type { World } from "#engine/model/world";

/** The part of a game that needs no browser. The rest is its `GamePresentation`. */
export interface Game<State extends World = World, Level = unknown> {
  /** The `mode` of links, and the name of the game's folders. */
  readonly id: string;
  /** Raised by any change of rules, so that old and new scores never share a table. */
  readonly rulesVersion: number;
  readonly mode: Mode<State, Level>;
  readonly format: LevelFormat<Level>;

  /** With `reactionTicks`, it acts on what it saw that long ago, as a person does. */
  autopilot(setup: GameSetup, seat: Seat, reactionTicks?: number): Pilot<State>;
  /** Stands in for the autopilot behind the menu, where a smooth frame matters more than a life. */
  demoPilot?(): Pilot<State>;
  /** Who has seat 1. Without this, nobody. */
  opponent?(setup: GameSetup): "person" | "computer";
  /** What `&level=` accepts. Without this, the names of the levels. */
  startingPoints?(levels: Levels<Level>): readonly string[];
  /** Whole-number options that a link may set, each with its range. */
  readonly linkOptions?: Readonly<Record<string, readonly [min: number, max: number]>>;
  /** Source files that the dev server may swap in mid-game, after which the mode's `reload` is called. */
  readonly code?: { subscribe(listener: () => void): unknown };
  /** The name of the level that a game is in, and that level as the game has it. */
  levelInPlay(state: State): readonly [name: string, level: Level];
  /** For the solver: a fresh watcher of one try at a level. */
  examiner(): Examiner<State>;
}

export function startGame<State extends World, Level>(
  game: Game<State, Level>,
  setup: GameSetup,
  levels: Levels<Level>,
  player: "person" | "autopilot",
): GameplayModel<State, Level> {
  const model = new GameplayModel(game.mode, setup, levels);
  model.pilots.push(...pilotsOf(game, setup, player));
  return model;
}

/** The autopilot for the computer's seat and, if asked, for the people's too. */
export function pilotsOf<State extends World>(
  game: Game<State>,
  setup: GameSetup,
  player: "person" | "autopilot",
): Pilot<State>[] {
  const opponent = game.opponent?.(setup);
  const hasRival = opponent === "computer" || (opponent && player === "autopilot");
  return [
    ...(player === "autopilot" ? [game.autopilot(setup, 0)] : []),
    ...(hasRival ? [game.autopilot(setup, 1)] : []),
  ];
}

export function startingPoints(game: Game, levels: Levels<unknown>): readonly string[] {
  return game.startingPoints?.(levels) ?? [...levels.keys()];
}

/** Runs a game until it ends or has lasted so many ticks. */
export function playOut<Model extends GameplayModel>(model: Model, mostTicks: number): Model {
  while (model.state.tick < mostTicks && model.checkWinner() === null) model.step();
  return model;
}

/** How it went for seat 0. */
export function outcomeOf(model: GameplayModel): "won" | "lost" | "running" {
  const winner = model.checkWinner();
  if (winner === null) return "running";
  return winner === 0 ? "won" : "lost";
}
