import { along, type Circle, MISS, placedCircles, sweepCircle } from "../../../physics/collider";
import { type Box, length } from "../../../physics/vector";
import { STAGE_HEIGHT, STAGE_WIDTH } from "../../units";
import { emit } from "../../world";
import { LOOKS } from "./bullet-looks";
import { steerBullet } from "./bullet-steering";
import { viewOf } from "./camera";
import { hurtShip, isSafe } from "./damage";
import { graze, grazeRadius } from "./graze";
import type { Run } from "./run";
import { satellitesOf } from "./satellites";
import { CORE_RADIUS } from "./ship";
import { FASTEST_BULLET } from "./volleys";

/** In pixels: bullets live this far beyond the screen, so that an arc may leave it and come back. */
export const BULLET_MARGIN = 96;
/** No bullet that ends its move further than this from a circle can have touched it. */
const BULLET_REACH: number = FASTEST_BULLET + Math.max(...Object.values(LOOKS).map(({ radius }) => radius));

/** The bullets' field is cut into cells of 2⁴ pixels, each listing by bit the circles that reach into it. */
const CELL_BITS = 4;
const CELL_COLUMNS: number = ((STAGE_WIDTH + 2 * BULLET_MARGIN) >> CELL_BITS) + 1;
const CELL_ROWS: number = ((STAGE_HEIGHT + 2 * BULLET_MARGIN) >> CELL_BITS) + 1;
/** Rewritten from nothing every tick, so it is no part of the state. */
const cells: Int32Array = new Int32Array(CELL_COLUMNS * CELL_ROWS);
const SHIP_BIT = 1;

/**
 * Moves and collides every hostile bullet. This is the game's hottest loop: for nearly all bullets it is
 * two additions, a bounds check and one look into `cells`, with no call and no allocation.
 */
export function moveBullets(run: Run): void {
  const { bullets } = run;
  const { x, y, vx, vy } = bullets;
  const { isSteered } = bullets.extra;
  const field = viewOf(run.camera, run.stress > 0 ? 0 : BULLET_MARGIN);
  const { x: left, y: top, width, height } = field;
  const blockers = markCells(run, field);

  for (let row = bullets.count - 1; row >= 0; row--) {
    if (isSteered[row] !== 0) steerBullet(bullets, row);
    const nextX = (x[row] as number) + (vx[row] as number);
    const nextY = (y[row] as number) + (vy[row] as number);
    x[row] = nextX;
    y[row] = nextY;

    const across = nextX - left;
    const down = nextY - top;
    if (across >= 0 && across < width && down >= 0 && down < height) {
      const near = cells[(down >> CELL_BITS) * CELL_COLUMNS + (across >> CELL_BITS)] as number;
      if (near === 0 || !collide(run, row, near, blockers)) continue;
    }
    bullets.remove(row);
  }
}

/** Marks the ship and all that stops bullets, and returns the latter. A boss fires through its own barriers. */
function markCells(run: Run, field: Box): Circle[] {
  const { ship, space, fight } = run;
  const { width, height } = field;
  const whole = { x: field.x + width / 2, y: field.y + height / 2, radius: length(width, height) / 2 };
  const blockers = [...satellitesOf(run), ...(fight ? [] : space.solids.near(whole).flatMap(placedCircles))];

  cells.fill(0);
  mark(field, { x: ship.x, y: ship.y, radius: grazeRadius(ship) + length(ship.vx, ship.vy) }, SHIP_BIT);
  for (const [index, blocker] of blockers.entries()) mark(field, blocker, bitOf(index));
  return blockers;
}

/** Beyond 31 blockers the bits are shared, which costs a needless test now and then but misses nothing. */
function bitOf(blocker: number): number {
  return 2 << (blocker % 31);
}

function mark(field: Box, { x, y, radius }: Circle, bit: number): void {
  const reach = radius + BULLET_REACH;
  const firstColumn = Math.max(0, (x - reach - field.x) >> CELL_BITS);
  const lastColumn = Math.min(CELL_COLUMNS - 1, (x + reach - field.x) >> CELL_BITS);
  const lastRow = Math.min(CELL_ROWS - 1, (y + reach - field.y) >> CELL_BITS);

  for (let row = Math.max(0, (y - reach - field.y) >> CELL_BITS); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++)
      (cells[row * CELL_COLUMNS + column] as number) |= bit;
  }
}

/** The exact, swept tests for a bullet in a marked cell. Returns true if that was the end of it. */
function collide(run: Run, row: number, near: number, blockers: readonly Circle[]): boolean {
  const path = run.bullets.lastMove(row);

  for (let index = 0; near !== SHIP_BIT && index < blockers.length; index++) {
    if ((near & bitOf(index)) === 0) continue;
    const { x, y, radius } = blockers[index] as Circle;
    const share = sweepCircle(path, x, y, radius);
    if (share === MISS) continue;

    if (run.stress === 0) emit(run, "bullet-blocked", along(path, share));
    return true;
  }
  return (near & SHIP_BIT) !== 0 && meetShip(run, row);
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
