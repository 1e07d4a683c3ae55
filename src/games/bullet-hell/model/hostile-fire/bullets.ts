import { emit } from "#engine/model/world";
import { ClearanceMap } from "#engine/physics/clearance-map";
import { along, type Circle, circlesOf, MISS, sweepCircle } from "#engine/physics/collider";
import { type Box, contains, length } from "#engine/physics/vector";
import { viewOf } from "../camera";
import { hurtShip, isSafe } from "../player/damage";
import { graze, grazeRadius } from "../player/graze";
import { satellitesOf } from "../player/satellites";
import { CORE_RADIUS } from "../player/ship";
import type { Run } from "../run";
import { steerBullets } from "./bullet-steering";
import { type Bullets, MOST_BULLETS } from "./pool";

/** In pixels: bullets live this far beyond the screen, so that an arc may leave it and come back. */
export const BULLET_MARGIN = 96;

/** This and `suspects` are written afresh every tick, so they are no part of the state. */
const clearance: ClearanceMap = new ClearanceMap();

/** The rows that need more than a move this tick, in rising order. */
const suspects: Int32Array = new Int32Array(MOST_BULLETS);

/** Moves and collides every hostile bullet. */
export function moveBullets(run: Run): void {
  const { bullets, ship } = run;
  const margin = run.stress > 0 ? 0 : BULLET_MARGIN;
  const field = viewOf(run.camera, margin);
  const grazing = { x: ship.x, y: ship.y, radius: grazeRadius(ship) + length(ship.vx, ship.vy) };

  steerBullets(run);
  const circles = blockersIn(run, viewOf(run.camera, margin + bullets.reach));
  circles.push(grazing);
  clearance.measure(field, circles, bullets.reach);

  let row = 0;
  // The ship is met last of all, so that a blocker in front of it always shields it.
  let isNearShip = false;
  const stopsIt = (circle: Circle): boolean => {
    if (circle !== grazing) return meetBlocker(run, row, circle);
    isNearShip = true;
    return false;
  };

  // From the last, since a removal moves the last row.
  for (let suspect = moveAndSift(bullets) - 1; suspect >= 0; suspect--) {
    row = suspects[suspect] as number;
    isNearShip = false;
    const x = bullets.x[row] as number;
    const y = bullets.y[row] as number;
    const isSpent =
      !contains(field, x, y) || clearance.someNear(x, y, stopsIt) || (isNearShip && meetShip(run, row));
    if (isSpent) bullets.remove(row);
  }
}

/**
 * The game's hottest loop. It moves each bullet, lists in `suspects` the few that have left the field or come
 * near something, and returns their number. Leaving the rest of their story to the caller keeps it tight.
 */
function moveAndSift({ x, y, vx, vy, count }: Bullets): number {
  let found = 0;

  for (let row = 0; row < count; row++) {
    const nextX = (x[row] as number) + (vx[row] as number);
    const nextY = (y[row] as number) + (vy[row] as number);
    x[row] = nextX;
    y[row] = nextY;
    if (!clearance.isClear(nextX, nextY)) suspects[found++] = row;
  }
  return found;
}

/** All that stops bullets in a box. A boss fires through its own barriers. */
function blockersIn(run: Run, box: Box): Circle[] {
  const moons = satellitesOf(run);
  return run.fight ? moons : moons.concat(circlesOf(run.space.solids.across(box)));
}

function meetBlocker(run: Run, row: number, { x, y, radius }: Circle): boolean {
  const path = run.bullets.lastMove(row);
  const fraction = sweepCircle(path, x, y, radius);
  // Under `&stress`, thousands of bullets a second end on the rocks: too many to give each a spark.
  if (fraction !== MISS && run.stress === 0) emit(run, "bullet-blocked", along(path, fraction));
  return fraction !== MISS;
}

function meetShip(run: Run, row: number): boolean {
  const { ship, bullets } = run;
  // Seen from the ship, which has moved too, so that flying head-on cannot jump over a bullet.
  const { x, y, dx, dy, radius } = bullets.lastMove(row);
  const path = { x: x + ship.vx, y: y + ship.vy, dx: dx - ship.vx, dy: dy - ship.vy, radius };
  if (sweepCircle(path, ship.x, ship.y, grazeRadius(ship)) === MISS || isSafe(run)) return false;

  const isHit = sweepCircle(path, ship.x, ship.y, CORE_RADIUS) !== MISS;
  if (isHit) hurtShip(run, path);
  else if (!bullets.extra.isGrazed[row]) graze(run, path);
  bullets.extra.isGrazed[row] = 1;
  return isHit;
}
