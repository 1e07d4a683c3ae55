import { emit } from "#engine/model/world";
import type { Vector } from "#engine/physics/vector";
import type { Run } from "../run";
import { MOST_BOMBS, rankOf, type Ship } from "./ship";

export const GRAZE_POINTS = 10;
export const GRAZES_PER_BOMB = 60;
/** A sector and its boss together pay for no more grazes than this. */
export const GRAZES_PER_SECTOR = 300;
/** In pixels, from the ship's centre to a bullet's edge. */
const GRAZE_RADIUS = 14;
const SCOOP_RADIUS = 24;

export function grazeRadius(ship: Ship): number {
  return rankOf(ship, "scoop") > 0 ? SCOOP_RADIUS : GRAZE_RADIUS;
}

export function graze(run: Run, at: Vector): void {
  const { ship } = run;
  ship.hasGrazed = true;
  if (run.grazes >= GRAZES_PER_SECTOR) return;

  run.grazes++;
  run.score += GRAZE_POINTS;
  ship.bombCharge = Math.min(GRAZES_PER_BOMB, ship.bombCharge + 1 + rankOf(ship, "scoop"));
  emit(run, "graze", at, { amount: ship.bombCharge / GRAZES_PER_BOMB });
  if (ship.bombCharge < GRAZES_PER_BOMB || ship.bombs === MOST_BOMBS) return;

  ship.bombCharge = 0;
  ship.bombs++;
  emit(run, "bomb-earned", ship);
}
