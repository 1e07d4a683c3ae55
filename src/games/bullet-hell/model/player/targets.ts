// All that the ship's weapons know of enemies. Whatever keeps its enemies another way has only this to provide.

import type { Sweep } from "#engine/physics/collider";
import type { Vector } from "#engine/physics/vector";
import type { Run } from "../run";
import { BodyTargets } from "./body-targets";

/** It holds only until the next search, so that a crowd can answer every search with one object. */
export interface Target extends Readonly<Vector> {
  /** A whole number above zero, which it keeps for life. */
  readonly id: number;
  readonly vx: number;
  readonly vy: number;
}

/** `except` is the id of a target to pass over. No method keeps an argument, which may be written over. */
export interface Targets {
  /** The nearest that can be damaged now, with its edge in range. */
  nearest(point: Vector, range: number, except?: number): Target | null;
  /** What a gun that aims itself would shoot at: a boss under attack, or the nearest pursuer in plain view. */
  threat(from: Vector): Target | null;
  /** The first that a move touches. `contact` then has the fraction of the move at which it does. */
  firstAlong(path: Sweep, except: number): Target | null;
  readonly contact: number;

  strike(target: Target, damage: number, at: Vector): void;
  /** Damages all that a move touches. */
  strikeAlong(path: Sweep, damage: number, except?: number): void;
}

/** They serve for one tick. */
export function targetsOf(run: Run): Targets {
  return new BodyTargets(run);
}

const still: Sweep = { x: 0, y: 0, dx: 0, dy: 0, radius: 0 };

export function strikeWithin(
  targets: Targets,
  { x, y }: Vector,
  radius: number,
  damage: number,
  except?: number,
): void {
  still.x = x;
  still.y = y;
  still.radius = radius;
  targets.strikeAlong(still, damage, except);
}
