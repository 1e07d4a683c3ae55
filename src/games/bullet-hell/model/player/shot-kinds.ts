import { type BulletKind, BulletPool } from "#engine/model/bullet-pool";
import { perSecond } from "#engine/model/units";
import type { Vector } from "#engine/physics/vector";
import type { Run } from "../run";
import { rankOf } from "./ship";

export interface ShotKind extends BulletKind {
  /** In hit points. */
  readonly damage: number;
}

/** `pierces` is how many more enemies a shot may pass through; `lastHit` the id of the one it is in. */
export type Shots = BulletPool<ShotKind, "pierces" | "lastHit">;

export const BOLT: ShotKind = { sheet: "bullet-hell/shot-bolt", radius: 3, damage: 1 };
export const SPARK: ShotKind = { sheet: "bullet-hell/shot-spark", radius: 2, damage: 0.3 };
export const LANCE: ShotKind = { sheet: "bullet-hell/shot-lance", radius: 4, damage: 1.6 };

/** What a main shot becomes when it bounces, which it does once. */
export const REBOUND: ShotKind = { ...LANCE, radius: 3 };

export const SHOT_SPEED: number = perSecond(480);
export const SHOT_KINDS: readonly ShotKind[] = [BOLT, SPARK, LANCE, REBOUND];
const MOST_SHOTS = 400;

export function createShots(): Shots {
  return new BulletPool(SHOT_KINDS, "playerShots", MOST_SHOTS, ["pierces", "lastHit"]);
}

/** A shot starts at the very centre, so that it cannot skip an enemy at point-blank range. */
export function launch({ shots, ship }: Run, kind: ShotKind, from: Vector, angle: number): void {
  const row = shots.launch(kind, from, angle, SHOT_SPEED);
  if (row >= 0) shots.extra.pierces[row] = rankOf(ship, "pierce");
}
