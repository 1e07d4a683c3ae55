import { degrees, HALF_TURN, pointAlong, TURN } from "../../../../physics/trig";
import type { Vector } from "../../../../physics/vector";
import { type BulletKind, BulletPool } from "../../../bullet-pool";
import { isDown } from "../../../controller";
import { perSecond } from "../../../units";
import { emit } from "../../../world";
import type { Run } from "../run";
import { isAimingStick } from "./aim";
import { rankOf } from "./ship";

export interface ShotKind extends BulletKind {
  /** In hit points. */
  readonly damage: number;
}

/** `pierces` is how many more enemies a shot may pass through; `lastHit` the id of the one it is in. */
export type Shots = BulletPool<ShotKind, "pierces" | "lastHit">;

const BOLT: ShotKind = { sheet: "bullet-hell/shot-bolt", radius: 3, damage: 1 };
const SPARK: ShotKind = { sheet: "bullet-hell/shot-spark", radius: 2, damage: 0.3 };
const LANCE: ShotKind = { sheet: "bullet-hell/shot-lance", radius: 4, damage: 1.6 };

export const SHOT_SPEED: number = perSecond(480);
const MOST_SHOTS = 400;
/** Ticks between shots, by the rank of Overclock. */
const RELOAD_TICKS: readonly number[] = [8, 7, 6, 5];
/** In pixels from the ship's centre. */
const MUZZLE = 17;
const SPREAD_STEP: number = degrees(11);
const FOCUSED_SPREAD_STEP: number = degrees(4);
const SHARDS_PER_RANK = 4;

export function createShots(): Shots {
  return new BulletPool([BOLT, SPARK, LANCE], "playerShots", MOST_SHOTS, ["pierces", "lastHit"]);
}

export function fireGun(run: Run): void {
  const { ship } = run;
  if (ship.gunTimer > 0) ship.gunTimer--;
  if (ship.gunTimer > 0 || !(isDown(run.seats[0], "fire") || isAimingStick(run))) return;

  ship.gunTimer = RELOAD_TICKS[rankOf(ship, "overclock")] as number;
  launch(run, ship.isFocused && rankOf(ship, "lance") > 0 ? LANCE : BOLT, ship, ship.aim);
  if (rankOf(ship, "tail-gun") > 0) launch(run, BOLT, ship, ship.aim + HALF_TURN);

  const step = ship.isFocused ? FOCUSED_SPREAD_STEP : SPREAD_STEP;
  for (let pair = 1; pair <= rankOf(ship, "spread"); pair++) {
    launch(run, SPARK, ship, ship.aim - pair * step);
    launch(run, SPARK, ship, ship.aim + pair * step);
  }

  emit(run, "shot", pointAlong(ship, ship.aim, MUZZLE));
}

/** With Flak, a wreck bursts into a ring of the ship's own shots. */
export function scatterFlak(run: Run, wreck: Vector): void {
  const count = rankOf(run.ship, "flak") * SHARDS_PER_RANK;
  for (let shard = 0; shard < count; shard++) launch(run, BOLT, wreck, run.ship.aim + (shard * TURN) / count);
}

/** A shot starts at the very centre, so that it cannot skip an enemy at point-blank range. */
function launch({ shots, ship }: Run, kind: ShotKind, from: Vector, angle: number): void {
  const row = shots.launch(kind, from, angle, SHOT_SPEED);
  if (row >= 0) shots.extra.pierces[row] = rankOf(ship, "pierce");
}
