import { wasPressed } from "#engine/model/controller";
import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import type { Run } from "../run";
import { blast, clearBullets } from "./blast";
import { makeSafe } from "./damage";

/** A bomb clears every bullet, but damages only this near, in pixels. */
const BOMB_RADIUS = 220;
const BOMB_DAMAGE = 10;
const SAFE_AFTER_BOMB: number = seconds(1.2);

export function dropBomb(run: Run): void {
  const { ship } = run;
  if (!wasPressed(run.seats[0], "bomb") && !ship.wantsBomb) return;
  ship.wantsBomb = false;

  emit(run, ship.bombs > 0 ? "bomb" : "refused", ship, { amount: BOMB_RADIUS });
  if (ship.bombs === 0) return;

  ship.bombs--;
  makeSafe(ship, SAFE_AFTER_BOMB);
  clearBullets(run);
  blast(run, BOMB_RADIUS, BOMB_DAMAGE);
}
