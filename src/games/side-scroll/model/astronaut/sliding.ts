// Moving the astronaut's body through the tile grid, one axis at a time. It only ever takes a place
// where it fits, so it cannot enter a tile, and a flat run of tiles has no seam to catch on.

import { clamp } from "#engine/physics/vector";
import type { Run } from "../run";
import { isBarred } from "../signals";
import { BODY_RADIUS, bodyFits } from "../terrain";

/** A corner that is missed by this many pixels or fewer moves the body round it instead of stopping it. */
const CORNER_CORRECTION = 4;

/** Returns false if a wall, or the gate of a boss's arena, stopped the move. */
export function slideAcross(run: Run, distance: number): boolean {
  const { astronaut, boss } = run;
  const wanted = astronaut.x + distance;
  const x = boss ? clamp(wanted, boss.arena.left + BODY_RADIUS, boss.arena.right - BODY_RADIUS) : wanted;

  for (let lift = 0; lift <= CORNER_CORRECTION; lift++) {
    const y = lift === 0 ? astronaut.y : Math.ceil(astronaut.y) - lift;
    if (moveIfFits(run, x, y)) return x === wanted;
  }
  closeUp(run, "x", x);
  return false;
}

/** Returns false if a floor or a ceiling stopped the move. */
export function slideDown(run: Run, distance: number): boolean {
  const { astronaut } = run;
  const y = astronaut.y + distance;
  if (moveIfFits(run, astronaut.x, y)) return true;
  if (distance < 0 && roundCeilingCorner(run, y)) return true;

  closeUp(run, "y", y);
  return false;
}

/** Never against the way that the astronaut is moving. */
function roundCeilingCorner(run: Run, y: number): boolean {
  const { x, vx } = run.astronaut;
  for (let nudge = 1; nudge <= CORNER_CORRECTION; nudge++) {
    if (vx >= 0 && moveIfFits(run, x + nudge, y)) return true;
    if (vx <= 0 && moveIfFits(run, x - nudge, y)) return true;
  }
  return false;
}

/** Goes by whole pixels towards a place that does not fit, and so ends flush with what is in the way. */
function closeUp(run: Run, axis: "x" | "y", goal: number): void {
  const { astronaut } = run;
  const way = goal > astronaut[axis] ? 1 : -1;
  const first = way * (Math.floor(way * astronaut[axis]) + 1);

  for (let pixel = first; (goal - pixel) * way > 0; pixel += way) {
    const x = axis === "x" ? pixel : astronaut.x;
    const y = axis === "y" ? pixel : astronaut.y;
    if (!moveIfFits(run, x, y)) return;
  }
}

export function moveIfFits(run: Run, x: number, y: number): boolean {
  if (!fits(run, x, y)) return false;
  run.astronaut.x = x;
  run.astronaut.y = y;
  return true;
}

export function fits(run: Run, x: number, y: number): boolean {
  return bodyFits(run.level, x, y) && !isBarred(run, { x, y });
}
