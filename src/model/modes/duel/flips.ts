import { MISS, sweepBody } from "../../../physics/collider";
import { emit } from "../../world";
import { CENTRE, rivalOf } from "./field";
import { enemyBody, turnToFace } from "./grid";
import { flipPoints, multiplier, quickenings } from "./pace";
import type { Duel, Enemy, Grid, Ship } from "./state";

/** Both blasts are judged before either acts, so that neither seat gains by coming first. */
export function flipEnemies(duel: Duel): void {
  const struck = duel.ships.map((ship) => firstHostileStruck(duel.grid, ship));
  const points = flipPoints(duel);
  const quickeningsBefore = quickenings(duel);

  for (const ship of duel.ships) {
    const enemy = struck[ship.seat];
    if (!enemy) continue;

    turnToFace(enemy, rivalOf(ship.seat));
    ship.blast.clear();
    ship.score += points;
    duel.hits++;
    emit(duel, "flip", enemyBody(duel.grid, enemy), { points, amount: ship.seat });
  }

  if (quickenings(duel) > quickeningsBefore) emit(duel, "quicken", CENTRE, { amount: multiplier(duel) });
}

function firstHostileStruck(grid: Grid, { blast, seat }: Ship): Enemy | undefined {
  if (blast.count === 0) return undefined;

  const path = blast.lastMove(0);
  let first: Enemy | undefined;
  let soonest = MISS;

  for (const enemy of grid.enemies) {
    const share = enemy.faces === seat ? sweepBody(path, enemyBody(grid, enemy)) : MISS;
    if (share < soonest) [first, soonest] = [enemy, share];
  }
  return first;
}
