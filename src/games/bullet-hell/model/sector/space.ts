import {
  type Body,
  type Circle,
  circlesOf,
  disc,
  MISS,
  type Shape,
  sweepBody,
} from "#engine/physics/collider";
import { QuidGrid, type QuidLayout } from "#engine/physics/quid-grid";
import { compass } from "#engine/physics/trig";
import { clamp, distance, type Vector } from "#engine/physics/vector";
import type { Enemy } from "../enemies/enemy";
import type { Mine } from "../hazards/mines";
import type { Well } from "../hazards/wells";

/** Pushing out of one circle can push into the next; a few rounds settle a crevice. */
const PUSH_ROUNDS = 4;
/** The search for a free spot tries this many bearings, on rings this many pixels apart. */
const BEARINGS: readonly Vector[] = compass(48, 1);
const RING_STEP = 2;
/** In pixels: a spot just out of a circle must not round back into it. */
const CLEARANCE = 0.5;
/** In pixels. No heap of solids is so wide that this does not reach past it. */
const SEARCH_RADIUS = 160;

/** The room round a well's core that is kept clear. */
export const WELL_EYE: Shape = disc(62);

/** An asteroid, a floe, a wreck or a barrier. */
export interface Solid extends Body {
  readonly sheet: string;
  /** An asteroid has one for the rock of each sky. Other solids cycle theirs. */
  readonly frame?: number;
  rotation: number;
  /** In radians a tick. */
  readonly spin: number;
  /** Only a floe moves. */
  vx?: number;
  vy?: number;
}

/** Where the ship flies: a sector's map, or an arena of one QUID. */
export interface Space {
  readonly layout: QuidLayout;
  readonly width: number;
  readonly height: number;
  readonly solids: QuidGrid<Solid>;
  readonly enemies: QuidGrid<Enemy>;
  readonly mines: QuidGrid<Mine>;
  readonly wells: QuidGrid<Well>;
}

export function emptySpace(layout: QuidLayout): Space {
  return {
    layout,
    width: layout.columns * layout.quidWidth,
    height: layout.rows * layout.quidHeight,
    solids: new QuidGrid(layout),
    enemies: new QuidGrid(layout),
    mines: new QuidGrid(layout),
    wells: new QuidGrid(layout),
  };
}

/** Where a circle comes to rest once the solids, any other obstacles and the map's edge have pushed it out. */
export function settle(space: Space, circle: Circle, others: readonly Body[] = []): Vector {
  const spot = keepInside(space, circle);
  const obstacles = obstaclesNear(space, { x: spot.x, y: spot.y, radius: spot.radius * 2 }, others);

  for (let round = 0; round < PUSH_ROUNDS; round++) {
    for (const obstacle of obstacles) pushOut(spot, obstacle);
  }
  return keepInside(space, spot);
}

/** The nearest place to the circle's own where it lies inside the map and touches nothing. */
export function nearestFreeSpot(space: Space, circle: Circle, others: readonly Body[] = []): Vector {
  const { radius } = circle;
  const wanted = keepInside(space, circle);
  const obstacles = obstaclesNear(
    space,
    { x: wanted.x, y: wanted.y, radius: SEARCH_RADIUS + radius },
    others,
  );

  // No spot is free that is nearer than the way out of the circle that it lies deepest in.
  let depth = 0;
  for (const obstacle of obstacles) depth = Math.max(depth, overlap(wanted, obstacle));

  for (let reach = depth > 0 ? depth + CLEARANCE : 0; reach <= SEARCH_RADIUS; reach += RING_STEP) {
    for (const bearing of BEARINGS) {
      const x = clamp(wanted.x + bearing.x * reach, radius, space.width - radius);
      const y = clamp(wanted.y + bearing.y * reach, radius, space.height - radius);
      const spot = { x, y, radius };
      if (obstacles.every((obstacle) => overlap(spot, obstacle) <= 0)) return { x, y };
    }
  }
  return { x: wanted.x, y: wanted.y };
}

/** The nearest free spot that no turning rock or well's eye ever covers. Floes pass by, and so do not count. */
export function nearestLastingSpot(space: Space, circle: Circle): Vector {
  const rocks = space.solids.around(circle).filter(({ vx }) => vx === undefined);
  const swept = [
    ...rocks.map(({ x, y, shape }) => ({ x, y, shape: disc(shape.reach) })),
    ...space.wells.around(circle).map(({ x, y }) => ({ x, y, shape: WELL_EYE })),
  ];
  return nearestFreeSpot({ ...space, solids: new QuidGrid(space.layout) }, circle, swept);
}

function obstaclesNear(space: Space, circle: Circle, others: readonly Body[]): Circle[] {
  return circlesOf([...space.solids.near(circle), ...others]);
}

function keepInside({ width, height }: Space, { x, y, radius }: Circle): Circle {
  return { x: clamp(x, radius, width - radius), y: clamp(y, radius, height - radius), radius };
}

function overlap(a: Circle, b: Circle): number {
  return a.radius + b.radius - distance(a, b);
}

function pushOut(circle: Circle, obstacle: Circle): void {
  const depth = overlap(circle, obstacle);
  if (depth <= 0) return;

  const apart = distance(circle, obstacle);
  circle.x += apart > 0 ? ((circle.x - obstacle.x) / apart) * depth : depth;
  circle.y += apart > 0 ? ((circle.y - obstacle.y) / apart) * depth : 0;
}

/** No solid would stop a shot on its way from the ship to the target. */
export function isInLineOfFire(space: Space, ship: Vector, target: Vector): boolean {
  const path = { x: ship.x, y: ship.y, dx: target.x - ship.x, dy: target.y - ship.y, radius: 3 };
  const solids = space.solids.near({ x: ship.x, y: ship.y, radius: distance(ship, target) });
  return solids.every((solid) => sweepBody(path, solid) === MISS);
}
