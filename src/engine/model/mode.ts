import type { Vector } from "../physics/vector";
import type { Seat } from "./actions";
import type { Inspection, SpriteList } from "./sprites";
import type { Stages } from "./stage";
import type { World } from "./world";

/** A seat, or the game itself when it has beaten the player. */
export type Winner = Seat | "enemy";

/** A mode's levels by name, in the order of their names. */
export type Levels<Level> = ReadonlyMap<string, Level>;

/** The place of a named level in the order. If it has gone, the nearest to the place that it had. */
export function placeAmong(
  levels: Levels<unknown>,
  name: string | null | undefined,
  formerPlace = 0,
): number {
  const place = [...levels.keys()].indexOf(name ?? "");
  return place >= 0 ? place : Math.min(formerPlace, levels.size - 1);
}

/** Seat 0's standing. */
export interface Status {
  readonly score: number;
  readonly lives: number;
  readonly livesLost: number;
  readonly player: Vector;
  readonly bullets: number;
}

/** What only tools ask for. */
export interface Counts {
  /** Those alive and awake. */
  readonly enemies: number;
  /** The waves, rounds, sectors or levels that have been finished. */
  readonly cleared: number;
}

/** One game's rules: functions over its state, with no clock, device or screen. */
export interface Mode<State extends World = World, Level = unknown> {
  /** `levels` is never empty. */
  start(world: World<never>, levels: Levels<Level>): State;
  tick(state: State): void;
  getSprites(state: State): SpriteList;
  getStatus(state: State): Status;
  getCounts(state: State): Counts;
  checkWinner(state: State): Winner | null;
  /** The winner from the tick at which that is certain, where an explosion or a farewell comes before the end. */
  decidedWinner?(state: State): Winner | null;

  /** Takes up edited levels in mid-game, keeping as much of the player's place as makes sense. */
  reload(state: State, levels: Levels<Level>): void;
  inspect(state: State): Inspection;
  /** Puts the player as near to a point of the world as the rules allow. */
  place(state: State, point: Vector): void;

  /** True while the world stands still for a choice or a story card. */
  isWaiting?(state: State): boolean;
  /** While it waits: the control that a click or a tap at this point of the stage presses. */
  controlAt?(state: State, point: Vector): string | undefined;
  /** For a won game that may be played on. After `goOn`, `checkWinner` is null again. */
  canGoOn?(state: State): boolean;
  goOn?(state: State): void;

  readonly stages: Stages<State>;
  /**
   * What the state points to besides levels, and must be the very same object after a snapshot: kinds of
   * bullet.
   */
  constants(): unknown;
  /** False while the state holds a running generator, or is too large to write out within a frame. */
  canSnapshot?(state: State): boolean;
}
