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

/** In pixels: bullets live this far beyond the screen, so that an arc may leave it and come back. */
export const BULLET_MARGIN = 96;

/** Written afresh every tick, so it is no part of the state. */
const clearance: ClearanceMap = new ClearanceMap();

/** Moves and collides every hostile bullet. */
export function moveBullets(run: Run): void {
  const { bullets, ship, bulletMargin: margin } = run;
  const field = viewOf(run.camera, margin);
  const grazing = { x: ship.x, y: ship.y, radius: grazeRadius(ship) + length(ship.vx, ship.vy) };

  steerBullets(run);
  const blockers = blockersIn(run, viewOf(run.camera, margin + bullets.reach));
  clearance.measure(field, [...blockers, grazing], bullets.reach);

  // From the last, since a removal moves the last row.
  const { x, y, vx, vy } = bullets;
  for (let row = bullets.count - 1; row >= 0; row--) {
    const nextX = (x[row] as number) + (vx[row] as number);
    const nextY = (y[row] as number) + (vy[row] as number);
    x[row] = nextX;
    y[row] = nextY;
    if (!clearance.isClear(nextX, nextY) && isSpent(run, row, field, grazing)) bullets.remove(row);
  }
}

/** Whether a bullet has left the field or hit something. The ship comes last, so that a blocker always shields it. */
function isSpent(run: Run, row: number, field: Box, grazing: Circle): boolean {
  const x = run.bullets.x[row] as number;
  const y = run.bullets.y[row] as number;
  if (!contains(field, x, y)) return true;
  if (run.bullets.kindOf(row).isHarmless) return false;

  const near = clearance.circlesNear(x, y);
  for (const circle of near) if (circle !== grazing && meetBlocker(run, row, circle)) return true;
  return near.includes(grazing) && meetShip(run, row);
}

/** All that stops bullets in a box. A boss fires through its own barriers. */
function blockersIn(run: Run, box: Box): Circle[] {
  const moons = satellitesOf(run);
  return run.fight ? moons : moons.concat(circlesOf(run.space.solids.across(box)));
}

function meetBlocker(run: Run, row: number, { x, y, radius }: Circle): boolean {
  const path = run.bullets.lastMove(row);
  const fraction = sweepCircle(path, x, y, radius);
  if (fraction !== MISS) emit(run, "bullet-blocked", along(path, fraction));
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
