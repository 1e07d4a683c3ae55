import type { Circle } from "#engine/physics/collider";
import { length } from "#engine/physics/vector";
import { gridOf, type Horde } from "./horde";
import { ELITE_CELL, GRID_COLUMNS, type HordeGrid } from "./horde-grid";

/** The fraction of their overlap by which each of two enemies gives way in a tick. */
const GIVE = 0.25;
/**
 * An enemy looks at no more than so many others in its own row of cells, and as many in the row below. Only a crush
 * holds more, so the cost never grows faster than the count.
 */
const MOST_NEIGHBOURS = 8;

/** Pushes apart the enemies that overlap. The grid has their places as they were, so the order does not matter. */
export function pushApart(horde: Horde): void {
  const grid = gridOf(horde);
  const { starts, cells, rows } = grid;
  const end = starts[ELITE_CELL] as number;

  // Each pair is met once: from the one that comes first in the grid.
  for (let slot = 0; slot < end; slot++) {
    const cell = cells[rows[slot] as number] as number;
    const below = cell + GRID_COLUMNS;
    pushFrom(horde, grid, slot, slot + 1, starts[cell + 2] as number);
    pushFrom(horde, grid, slot, starts[below - 1] as number, starts[below + 2] as number);
  }
  for (const elite of grid.elites()) shoveFrom(horde, horde.circleOf(elite));
}

function pushFrom(horde: Horde, grid: HordeGrid, slot: number, first: number, end: number): void {
  const { x, y, radius, rows } = grid;
  const ownX = x[slot] as number;
  const ownY = y[slot] as number;
  const ownRadius = radius[slot] as number;
  const last = Math.min(end, first + MOST_NEIGHBOURS);
  let pushX = 0;
  let pushY = 0;

  for (let other = first; other < last; other++) {
    const dx = (x[other] as number) - ownX;
    const dy = (y[other] as number) - ownY;
    const range = (radius[other] as number) + ownRadius;
    const squared = dx * dx + dy * dy;
    if (squared >= range * range || squared === 0) continue;

    const scale = GIVE * (range / Math.sqrt(squared) - 1);
    const row = rows[other] as number;
    (horde.x[row] as number) += dx * scale;
    (horde.y[row] as number) += dy * scale;
    pushX += dx * scale;
    pushY += dy * scale;
  }
  (horde.x[rows[slot] as number] as number) -= pushX;
  (horde.y[rows[slot] as number] as number) -= pushY;
}

/** The small fry give way to something that does not. */
export function shoveFrom(horde: Horde, circle: Circle): void {
  for (const row of gridOf(horde).within(circle)) {
    const { radius, isElite } = horde.kindOf(row);
    const dx = (horde.x[row] as number) - circle.x;
    const dy = (horde.y[row] as number) - circle.y;
    const apart = length(dx, dy);
    if (isElite || apart === 0) continue;

    const scale = 2 * GIVE * ((radius + circle.radius) / apart - 1);
    (horde.x[row] as number) += dx * scale;
    (horde.y[row] as number) += dy * scale;
  }
}
