import { ClearanceMap } from "../../../../physics/clearance-map";
import { along, type Circle, MISS, placedCircles, sweepCircle } from "../../../../physics/collider";
import type { Vector } from "../../../../physics/vector";
import { type Box, contains, length } from "../../../../physics/vector";
import { STAGE_HEIGHT, STAGE_WIDTH } from "../../../units";
import { emit } from "../../../world";
import { LOOKS } from "../bullet-looks";
import { circleRound, viewOf } from "../camera";
import { hurtShip, isSafe } from "../player/damage";
import { graze, grazeRadius } from "../player/graze";
import { satellitesOf } from "../player/satellites";
import { CORE_RADIUS } from "../player/ship";
import type { Run } from "../run";
import { steerBullets } from "./bullet-steering";
import type { Bullets } from "./pool";
import { MOST_BULLETS } from "./pool";

/** In pixels: bullets live this far beyond the screen, so that an arc may leave it and come back. */
export const BULLET_MARGIN = 96;
const RADII: Float64Array = Float64Array.from(Object.values(LOOKS), ({ radius }) => radius);

/** This and `suspects` are written afresh every tick, so they are no part of the state. */
const clearance: ClearanceMap = new ClearanceMap(
  STAGE_WIDTH + 2 * BULLET_MARGIN,
  STAGE_HEIGHT + 2 * BULLET_MARGIN,
);

/** The rows that need more than a move this tick, in rising order. */
const suspects: Int32Array = new Int32Array(MOST_BULLETS);

/** A thing's circles, and one that holds them all. */
interface Blocker {
  readonly bound: Circle;
  readonly circles: readonly Circle[];
}

/** Moves and collides every hostile bullet. */
export function moveBullets(run: Run): void {
  const { bullets, ship } = run;
  const field = viewOf(run.camera, run.stress > 0 ? 0 : BULLET_MARGIN);
  const blockers = blockersIn(run, field);
  const grazing = { x: ship.x, y: ship.y, radius: grazeRadius(ship) + length(ship.vx, ship.vy) };

  steerBullets(run);
  const circles = [grazing];
  for (const each of blockers) circles.push(...each.circles);
  clearance.measure(field, circles);

  // From the last, since a removal moves the last row.
  for (let suspect = moveAndSift(bullets, field) - 1; suspect >= 0; suspect--) {
    const row = suspects[suspect] as number;
    const isInField = contains(field, bullets.x[row] as number, bullets.y[row] as number);
    if (!isInField || collide(run, row, blockers, grazing)) bullets.remove(row);
  }
}

/**
 * The game's hottest loop. It moves each bullet, lists in `suspects` the few that have left the field or come
 * near something, and returns their number. Leaving the rest of their story to the caller keeps it tight.
 */
function moveAndSift(
  { x, y, vx, vy, kind, count }: Bullets,
  { x: left, y: top, width, height }: Box,
): number {
  let found = 0;

  for (let row = 0; row < count; row++) {
    const dx = vx[row] as number;
    const dy = vy[row] as number;
    const nextX = (x[row] as number) + dx;
    const nextY = (y[row] as number) + dy;
    x[row] = nextX;
    y[row] = nextY;

    const across = nextX - left;
    const down = nextY - top;
    const isInField = across >= 0 && across < width && down >= 0 && down < height;
    if (!isInField || clearance.at(across, down) <= reachOf(dx, dy, kind[row] as number))
      suspects[found++] = row;
  }
  return found;
}

/** Whatever a bullet touched in its last move lies within this many pixels of where it ended. */
function reachOf(dx: number, dy: number, kind: number): number {
  return Math.abs(dx) + Math.abs(dy) + (RADII[kind] as number);
}

/** All that stops bullets in a box. A boss fires through its own barriers. */
function blockersIn(run: Run, field: Box): Blocker[] {
  const moons = satellitesOf(run).map((moon) => blocker(moon, moon.radius, [moon]));
  if (run.fight) return moons;

  const solids = run.space.solids.near(circleRound(field));
  return [...moons, ...solids.map((solid) => blocker(solid, solid.shape.reach, placedCircles(solid)))];
}

function blocker({ x, y }: Vector, radius: number, circles: readonly Circle[]): Blocker {
  return { bound: { x, y, radius }, circles };
}

/** The exact, swept tests. Returns true if that was the end of the bullet. */
function collide(run: Run, row: number, blockers: readonly Blocker[], grazing: Circle): boolean {
  const { x, y, vx, vy, kind } = run.bullets;
  const atX = x[row] as number;
  const atY = y[row] as number;
  const reach = reachOf(vx[row] as number, vy[row] as number, kind[row] as number);

  for (const { bound, circles } of blockers) {
    if (!isNear(bound, atX, atY, reach)) continue;
    for (const circle of circles)
      if (isNear(circle, atX, atY, reach) && meetBlocker(run, row, circle)) return true;
  }
  return isNear(grazing, atX, atY, reach) && meetShip(run, row);
}

/** A test of boxes, on bare numbers: it runs for every suspect and every rock. */
function isNear(circle: Circle, x: number, y: number, reach: number): boolean {
  return Math.abs(circle.x - x) <= circle.radius + reach && Math.abs(circle.y - y) <= circle.radius + reach;
}

function meetBlocker(run: Run, row: number, { x, y, radius }: Circle): boolean {
  const path = run.bullets.lastMove(row);
  const share = sweepCircle(path, x, y, radius);
  // Under `&stress`, thousands of bullets a second end on the rocks: too many to give each a spark.
  if (share !== MISS && run.stress === 0) emit(run, "bullet-blocked", along(path, share));
  return share !== MISS;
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
