import type { Pilot } from "../model/gameplay-model";
import type { GameEvent, World } from "../model/world";
import type { Vector } from "../physics/vector";

/** Why the autopilot did not finish a level. */
export interface Failure {
  readonly kind: "died" | "boss" | "no-way" | "out-of-time";
  /** Goes on from "The autopilot ", as in "died at tile 20 4: it fell into a pit". */
  readonly cause: string;
  /** In the world's pixels. */
  readonly at: Vector;
}

/** A prize off the main way. (x, y) is its foot, in the world's pixels. */
export interface RelicReach extends Vector {
  /** As the level's file gives it: "tile 42 12". */
  readonly place: string;
  readonly isReachable: boolean;
  /** The whole way that was played to prove it, if it needed one of its own. */
  readonly route?: readonly Vector[];
}

/** Watches the autopilot try one level, and says what came of it. It changes nothing in the game. */
export interface Examiner<State extends World = World> {
  /** The game's own autopilot, where the examiner needs to see what it is thinking. */
  readonly pilot?: Pilot<State>;
  /** Called after every tick. True once playing on would tell nothing more. */
  watch?(state: State, events: readonly GameEvent[]): boolean;
  /** From 0 to 1. */
  progress(state: State): number;
  /** For a try that was not won. */
  failure(state: State, isOutOfTime: boolean): Failure;
  /** It yields after each small piece of the work. */
  relics?(state: State): Generator<void, RelicReach[]>;
  /** What is wrong with a level that can be finished, a sentence for each. It yields likewise. */
  flaws?(state: State): Generator<void, string[]>;
}
