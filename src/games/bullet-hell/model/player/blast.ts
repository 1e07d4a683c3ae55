import { emit } from "#engine/model/world";
import { isWithin } from "#engine/physics/collider";
import { atan2 } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import type { Run } from "../run";
import { launch, SHOTS } from "./shot-kinds";

/** Of a crowd of cleared bullets, only about this many leave a spark. */
const MOST_SPARKS = 160;

/** Removes every hostile bullet and laser. */
export function clearFire(run: Run): void {
  clearBullets(run);
  run.lasers = [];
}

export function clearBullets(
  run: Run,
  radius: number = Number.POSITIVE_INFINITY,
  centre: Vector = run.ship,
): void {
  const { bullets } = run;
  const sparkEvery = Math.ceil(bullets.count / MOST_SPARKS);

  for (let row = bullets.count - 1; row >= 0; row--) {
    const at = bullets.circleOf(row);
    if (!isWithin(at, centre, radius)) continue;
    if (row % sparkEvery === 0) emit(run, "bullet-cleared", at);
    bullets.remove(row);
  }
}

/** Turns the bullets round the ship into darts of its own. Of a crowd, only so many become one. */
export function turnBullets(run: Run, radius: number, most: number): void {
  const { bullets, ship } = run;
  const rows = Array.from({ length: bullets.count }, (_, row) => row);
  const turned = rows.filter((row) => isWithin(bullets.circleOf(row), ship, radius));
  const every = Math.ceil(turned.length / most);

  for (const row of turned.filter((_, index) => index % every === 0)) {
    const back = atan2(-(bullets.vy[row] as number), -(bullets.vx[row] as number));
    launch(run, SHOTS.dart, bullets.circleOf(row), back);
  }
  clearBullets(run, radius);
}
