import { STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import type { Circle } from "#engine/physics/collider";
import { type Box, clamp, contains, length, type Vector } from "#engine/physics/vector";
import type { Run } from "./run";

/** The fraction of the way to its goal that the camera covers each tick. */
const EASE = 0.11;
/** The camera looks this many ticks of flight ahead. */
const LEAD_TICKS = 22;
/** In pixels: how much shows beyond a sector's edge. */
const OVERSHOOT = 56;

/** The stage's top-left corner in the world. */
export interface Camera extends Vector {
  vx: number;
  vy: number;
}

/** An arena fits the stage, so there the camera stands still. `ease` 1 cuts straight to the ship. */
export function followShip({ camera, ship, space }: Run, ease: number = EASE): void {
  const isOpen = space.width > STAGE_WIDTH;
  const x = isOpen ? follow(camera.x, ship.x, ship.vx, STAGE_WIDTH, space.width, ease) : 0;
  const y = isOpen ? follow(camera.y, ship.y, ship.vy, STAGE_HEIGHT, space.height, ease) : 0;

  camera.vx = ease < 1 ? x - camera.x : 0;
  camera.vy = ease < 1 ? y - camera.y : 0;
  camera.x = x;
  camera.y = y;
}

function follow(from: number, ship: number, speed: number, stage: number, map: number, ease: number): number {
  const eased = from + (ship + speed * LEAD_TICKS - stage / 2 - from) * ease;
  // A whole number of pixels from the ship, so that the two round alike and the ship never shivers.
  return clamp(ship + Math.round(eased - ship), -OVERSHOOT, map - stage + OVERSHOOT);
}

/** What the stage shows, and a margin all round. */
export function viewOf({ x, y }: Vector, margin = 0): Box {
  return { x: x - margin, y: y - margin, width: STAGE_WIDTH + 2 * margin, height: STAGE_HEIGHT + 2 * margin };
}

export function isInView(run: Run, point: Vector, margin = 0): boolean {
  return contains(viewOf(run.camera, margin), point.x, point.y);
}

/** The least circle that holds a box. */
export function circleRound({ x, y, width, height }: Box): Circle {
  return { x: x + width / 2, y: y + height / 2, radius: length(width, height) / 2 };
}
