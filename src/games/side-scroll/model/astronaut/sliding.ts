// Moving the astronaut's body through the tile grid, one axis at a time. It only ever takes a place
// where it fits, so it cannot enter a tile, and a flat run of tiles has no seam to catch on.

import { clamp } from "#engine/physics/vector";
import type { Terrain } from "../level";
import type { Run } from "../run";
import { BODY_RADIUS, bodyFits } from "../terrain";
import type { Astronaut } from "./astronaut";

/** A corner that is missed by this many pixels or fewer moves the body round it instead of stopping it. */
const CORNER_CORRECTION = 4;

/** Returns false if a wall, or the gate of a boss's arena, stopped the move. */
export function slideAcross({ level, astronaut, boss }: Run, distance: number): boolean {
  const wanted = astronaut.x + distance;
  const x = boss ? clamp(wanted, boss.arena.left + BODY_RADIUS, boss.arena.right - BODY_RADIUS) : wanted;

  for (let lift = 0; lift <= CORNER_CORRECTION; lift++) {
    const y = lift === 0 ? astronaut.y : Math.ceil(astronaut.y) - lift;
    if (moveIfFits(level, astronaut, x, y)) return x === wanted;
  }
  closeUp(level, astronaut, "x", x);
  return false;
}

/** Returns false if a floor or a ceiling stopped the move. */
export function slideDown({ level, astronaut }: Run, distance: number): boolean {
  const y = astronaut.y + distance;
  if (moveIfFits(level, astronaut, astronaut.x, y)) return true;
  if (distance < 0 && roundCeilingCorner(level, astronaut, y)) return true;

  closeUp(level, astronaut, "y", y);
  return false;
}

/** Never against the way that the astronaut is moving. */
function roundCeilingCorner(terrain: Terrain, astronaut: Astronaut, y: number): boolean {
  const { x, vx } = astronaut;
  for (let nudge = 1; nudge <= CORNER_CORRECTION; nudge++) {
    if (vx >= 0 && moveIfFits(terrain, astronaut, x + nudge, y)) return true;
    if (vx <= 0 && moveIfFits(terrain, astronaut, x - nudge, y)) return true;
  }
  return false;
}

/** Goes by whole pixels towards a place that does not fit, and so ends flush with what is in the way. */
function closeUp(terrain: Terrain, astronaut: Astronaut, axis: "x" | "y", goal: number): void {
  const way = goal > astronaut[axis] ? 1 : -1;
  const first = way * (Math.floor(way * astronaut[axis]) + 1);

  for (let pixel = first; (goal - pixel) * way > 0; pixel += way) {
    const x = axis === "x" ? pixel : astronaut.x;
    const y = axis === "y" ? pixel : astronaut.y;
    if (!moveIfFits(terrain, astronaut, x, y)) return;
  }
}

export function moveIfFits(terrain: Terrain, astronaut: Astronaut, x: number, y: number): boolean {
  if (!bodyFits(terrain, x, y)) return false;
  astronaut.x = x;
  astronaut.y = y;
  return true;
}
