import { emit } from "#engine/model/world";
import { degrees, HALF_TURN, pointAlong, TURN } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import type { Run } from "../run";
import { aimGun } from "./aim";
import { rankOf } from "./ship";
import { BOLT, LANCE, launch, SPARK } from "./shot-kinds";

/** Ticks between shots, by the rank of Overclock. */
const RELOAD_TICKS: readonly number[] = [8, 7, 6, 5];
/** In pixels from the ship's centre. */
const MUZZLE = 17;
const SPREAD_STEP: number = degrees(11);
const FOCUSED_SPREAD_STEP: number = degrees(4);
const SHARDS_PER_RANK = 4;

export function fireGun(run: Run): void {
  const { ship } = run;
  const isFiring = aimGun(run);
  if (ship.gunTimer > 0) ship.gunTimer--;
  if (ship.gunTimer > 0 || !isFiring) return;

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
