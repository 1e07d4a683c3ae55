import type { Seat } from "#engine/model/actions";
import { emit } from "#engine/model/world";
import { firstHit, isWithin, type Sweep, sweepBody } from "#engine/physics/collider";
import { CENTRE, rivalOf } from "./field";
import { enemyBody, turnToFace } from "./grid";
import { flipPoints, multiplier, quickenings } from "./pace";
import type { Duel, Enemy, Grid, Ship } from "./state";

/** In pixels: to the next enemy in a row or a column, but not across a corner. */
const BURST_REACH = 26;

/** Both blasts are judged before either acts, so that neither seat gains by coming first. */
export function flipEnemies(duel: Duel): void {
  const struck = duel.ships.map((ship) => struckBy(ship, duel.grid));
  const points = flipPoints(duel);
  const quickeningsBefore = quickenings(duel);

  for (const ship of duel.ships) {
    const enemies = struck[ship.seat] ?? [];
    for (const enemy of enemies) {
      turnToFace(enemy, rivalOf(ship.seat));
      if (ship.weapon?.kind !== "lance") ship.blast.clear();
      ship.score += points;
      duel.hits++;
      const amount = enemy === enemies[0] ? enemies.length : 0;
      emit(duel, "flip", enemyBody(duel.grid, enemy), { points, seat: ship.seat, amount });
    }
  }

  if (quickenings(duel) > quickeningsBefore) emit(duel, "quicken", CENTRE, { amount: multiplier(duel) });
  if (points > 0 && flipPoints(duel) === 0) emit(duel, "last-points", CENTRE);
}

/** The first hostile in the way of a ship's blast and, with a burst, the hostiles next to that. */
function struckBy({ blast, seat, weapon }: Ship, grid: Grid): Enemy[] {
  const first = blast.count > 0 && firstHostileOn(blast.lastMove(0), grid, seat);
  if (!first) return [];
  if (weapon?.kind !== "burst") return [first];

  const middle = enemyBody(grid, first);
  return grid.enemies.filter(
    (enemy) => enemy.faces === seat && isWithin(enemyBody(grid, enemy), middle, BURST_REACH),
  );
}

export function firstHostileOn(path: Sweep, grid: Grid, seat: Seat): Enemy | undefined {
  const hostiles = grid.enemies.filter((enemy) => enemy.faces === seat);
  return firstHit(hostiles, (enemy) => sweepBody(path, enemyBody(grid, enemy)))?.item;
}
