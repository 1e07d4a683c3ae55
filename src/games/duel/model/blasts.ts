import { isDown } from "#engine/model/controller";
import { emit } from "#engine/model/world";
import { contains } from "#engine/physics/vector";
import { allBlasts, ENEMY_BLAST, ENEMY_BLAST_SPEED, SHIP_BLAST_SPEED, SHIP_BLASTS } from "./blast-kinds";
import { FIELD, TOWARDS } from "./field";
import { comesDue, enemyBody } from "./grid";
import { shotsPerSecond } from "./pace";
import type { Duel } from "./state";
import { variantsOf } from "./variants/variants";

/** From a shooter's middle to where its blast appears, in pixels. */
export const MUZZLE = 10;
const RECOIL_TICKS = 5;

export function firePlayers(duel: Duel): void {
  for (const ship of duel.ships) {
    if (ship.blast.count > 0 || !isDown(duel.seats[ship.seat], "fire")) continue;

    const ahead = -TOWARDS[ship.seat];
    const muzzle = { x: ship.x, y: ship.y + ahead * MUZZLE };
    ship.blast.fire(SHIP_BLASTS[ship.seat], muzzle.x, muzzle.y, 0, ahead * SHIP_BLAST_SPEED);
    ship.recoilTimer = RECOIL_TICKS;
    for (const variant of variantsOf(duel)) variant.shot?.(duel, ship.blast, ship);
    emit(duel, "shot", muzzle, { seat: ship.seat });
  }
}

export function fireEnemies(duel: Duel): void {
  const { grid } = duel;
  if (!comesDue(grid, "shot", shotsPerSecond(duel))) return;

  const enemy = duel.random.pick(grid.enemies);
  const ahead = TOWARDS[enemy.faces];
  const { x, y } = enemyBody(grid, enemy);
  const muzzle = { x, y: y + ahead * MUZZLE };

  duel.enemyBlasts.fire(ENEMY_BLAST, muzzle.x, muzzle.y, 0, ahead * ENEMY_BLAST_SPEED);
  for (const variant of variantsOf(duel)) variant.shot?.(duel, duel.enemyBlasts);
  emit(duel, "enemy-shot", muzzle);
}

export function moveBlasts(duel: Duel): void {
  for (const pool of allBlasts(duel)) {
    pool.move();

    for (let row = pool.count - 1; row >= 0; row--) {
      const path = pool.lastMove(row);
      if (contains(FIELD, path.x, path.y + path.dy)) continue;
      emit(duel, "spent", path, { sheet: pool.kindOf(row).sheet });
      pool.remove(row);
    }
  }
}
