// What a ghost is, and what a game supplies to have them.

import type { World } from "#engine/model/world";
import type { Vector } from "#engine/physics/vector";
import type { View } from "#engine/render/view";

/** The player at one tick of a level's clock. */
export interface Sample extends Readonly<Vector> {
  /** From 0 to 127. The game gives each its meaning, which must never change. */
  readonly pose: number;
}

/** The figures of one go at one level, in ticks of the level's clock. */
export interface Lap {
  readonly level: string;
  readonly ticks: number;
  /** It ended at the exit. */
  readonly isFinished: boolean;
  /** When each checkpoint was reached. */
  readonly splits: readonly number[];
}

/** A lap as it was recorded, with a sample for every tick from 0. */
export interface RecordedLap extends Lap {
  readonly samples: readonly Sample[];
}

/** A lap as it is stored and sent. It holds no inputs, so it runs under any rules. */
export interface Ghost extends Lap {
  /** It fits only the level that it was run in. */
  readonly levelHash: string;
  /** From `packPath`. Empty if only the times have come. */
  readonly path: Uint8Array;
}

export interface Rival {
  readonly ghost: Ghost;
  /** A word or two in the pixel font, over its head. */
  readonly label: string;
}

/** Where the player is in a level, and how far through it. */
export interface Sighting extends Sample, Omit<Lap, "splits"> {
  readonly checkpoints: number;
}

export interface GhostRacing<State extends World = World> {
  sight(state: State): Sighting;
  /** Draws the rivals, at most one to a level, and how the player's own laps compare. */
  view(rivals: readonly Rival[], ownLaps: readonly Lap[]): View<State>;
}
