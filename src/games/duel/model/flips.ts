import type { Seat } from "#engine/model/actions";
import { emit } from "#engine/model/world";
import { firstHit, type Sweep, sweepBody } from "#engine/physics/collider";
import { CENTRE, rivalOf } from "./field";
import { enemyBody, turnToFace } from "./grid";
import { flipPoints, multiplier, quickenings } from "./pace";
import type { Duel, Enemy, Grid } from "./state";

/** Both blasts are judged before either acts, so that neither seat gains by coming first. */
export function flipEnemies(duel: Duel): void {
  const struck = duel.ships.map(
    ({ blast, seat }) => blast.count > 0 && firstHostileOn(blast.lastMove(0), duel.grid, seat),
  );
  const points = flipPoints(duel);
  const quickeningsBefore = quickenings(duel);

  for (const ship of duel.ships) {
    const enemy = struck[ship.seat];
    if (!enemy) continue;

    turnToFace(enemy, rivalOf(ship.seat));
    ship.blast.clear();
    ship.score += points;
    duel.hits++;
    emit(duel, "flip", enemyBody(duel.grid, enemy), { points, seat: ship.seat });
  }

  if (quickenings(duel) > quickeningsBefore) emit(duel, "quicken", CENTRE, { amount: multiplier(duel) });
  if (points > 0 && flipPoints(duel) === 0) emit(duel, "last-points", CENTRE);
}

export function firstHostileOn(path: Sweep, grid: Grid, seat: Seat): Enemy | undefined {
  const hostiles = grid.enemies.filter((enemy) => enemy.faces === seat);
  return firstHit(hostiles, (enemy) => sweepBody(path, enemyBody(grid, enemy)))?.item;
}
