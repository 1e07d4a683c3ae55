import { emit } from "#engine/model/world";
import { isWithin } from "#engine/physics/collider";
import type { Run } from "../run";
import { strike, targetsNear } from "./targets";

/** Of a crowd of cleared bullets, only about this many leave a spark. */
const MOST_SPARKS = 160;

/** Clears the bullets round the ship, and damages whatever enemy is as near. */
export function blast(run: Run, radius: number, damage: number): void {
  clearBullets(run, radius);
  for (const target of targetsNear(run, { x: run.ship.x, y: run.ship.y, radius }))
    strike(run, target, damage);
}

/** Removes every hostile bullet and laser. */
export function clearFire(run: Run): void {
  clearBullets(run);
  run.lasers = [];
}

export function clearBullets(run: Run, radius: number = Number.POSITIVE_INFINITY): void {
  const { bullets, ship } = run;
  const sparkEvery = Math.ceil(bullets.count / MOST_SPARKS);

  for (let row = bullets.count - 1; row >= 0; row--) {
    const at = bullets.circleOf(row);
    if (!isWithin(at, ship, radius)) continue;
    if (row % sparkEvery === 0) emit(run, "bullet-cleared", at);
    bullets.remove(row);
  }
}
