import type { Examiner } from "#engine/bot/examiner";
import type { People, Skill } from "#engine/bot/skill";
import type { LevelFormat } from "#engine/formats/level-format";
import type { Seat } from "#engine/model/actions";
import { GameplayModel, type Pilot } from "#engine/model/gameplay-model";
import type { Levels, Mode } from "#engine/model/mode";
import type { GameSetup } from "#engine/model/setup";
import type { World } from "#engine/model/world";
import type { LinkOptions } from "./link-options";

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
  readonly people: People<State>;
  /** Stands in for the autopilot behind the menu, where a smooth frame matters more than a life. */
  demoPilot?(): Pilot<State>;
  /** Who has seat 1, if anybody. In a cooperative game, that is a partner. */
  opponent?(setup: GameSetup): "person" | "computer" | undefined;
  /** Two people play on one side, and share a score that carries both their names. */
  readonly isCooperative?: boolean;
  /** What `&level=` accepts. Without this, the names of the levels. */
  startingPoints?(levels: Levels<Level>): readonly string[];
  readonly linkOptions?: LinkOptions;
  /** Source files that the dev server may swap in mid-game, after which the mode's `reload` is called. */
  readonly code?: { subscribe(listener: () => void): unknown };
  /** The name of the level that a game is in, and that level as the game has it. */
  levelInPlay(state: State): readonly [name: string, level: Level];
  /** False in a variant that is played on no level, which leaves nothing to edit. */
  isOnLevel?(state: State): boolean;
  /** For the solver: a fresh watcher of one try at a level. */
  examiner(): Examiner<State>;
}

/** Who has the people's seats. */
type Player = "person" | Skill;

export function startGame<State extends World, Level>(
  game: Game<State, Level>,
  setup: GameSetup,
  levels: Levels<Level>,
  player: Player,
): GameplayModel<State, Level> {
  const model = new GameplayModel(game.mode, setup, levels);
  model.pilots.push(...pilotsOf(game, setup, player));
  return model;
}

/** The autopilot for the computer's seat and, if asked, bots for the people's too. */
export function pilotsOf<State extends World>(
  game: Game<State>,
  setup: GameSetup,
  player: Player,
): Pilot<State>[] {
  const opponent = game.opponent?.(setup);
  const computer = opponent === "computer" ? [game.autopilot(setup, 1)] : [];
  if (player === "person") return computer;

  const seats: Seat[] = opponent === "person" ? [0, 1] : [0];
  const botOf = (seat: Seat): Pilot<State> =>
    player === "expert" ? game.autopilot(setup, seat) : game.people[player](setup, seat);
  return [...seats.map(botOf), ...computer];
}

/** Its seats play against each other, and either may win. */
export function isContest({ opponent, isCooperative }: Game): boolean {
  return opponent !== undefined && !isCooperative;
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
