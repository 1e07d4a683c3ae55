import type { Circle } from "#engine/physics/collider";
import { length } from "#engine/physics/vector";
import { gridOf, type Horde } from "./horde";
import type { HordeGrid } from "./horde-grid";

/** The fraction of their overlap by which each of two enemies gives way in a tick. */
const GIVE = 0.25;
/**
 * An enemy looks at no more than so many others in its own band, and as many in the band below. Only a crush holds
 * more, so the cost never grows faster than the count.
 */
const MOST_NEIGHBOURS = 8;

/** The slots of the pairs that overlap, two by two. Written over in each tick. */
let pairs: Int32Array = new Int32Array(0);

/** Pushes apart the enemies that overlap. The grid has their places as they were, so the order does not matter. */
export function pushApart(horde: Horde): void {
  const grid = gridOf(horde);
  const { x, y, radius, rows } = grid;
  const { x: movedX, y: movedY } = horde;
  const end = findPairs(grid);
  const list = pairs;

  for (let index = 0; index < end; index += 2) {
    const one = list[index] as number;
    const other = list[index + 1] as number;
    const dx = (x[other] as number) - (x[one] as number);
    const dy = (y[other] as number) - (y[one] as number);
    const range = (radius[other] as number) + (radius[one] as number);
    const scale = GIVE * (range / (length(dx, dy) + 0.001) - 1);

    (movedX[rows[other] as number] as number) += dx * scale;
    (movedY[rows[other] as number] as number) += dy * scale;
    (movedX[rows[one] as number] as number) -= dx * scale;
    (movedY[rows[one] as number] as number) -= dy * scale;
  }
  for (const elite of grid.elites()) shoveFrom(horde, horde.circleOf(elite));
}

/** Fills `pairs`, and returns how far. Each pair is met once: from the one that comes first in the grid. */
function findPairs(grid: HordeGrid): number {
  const { x, y, radius, firstElite, largestRadius } = grid;
  if (pairs.length < 4 * MOST_NEIGHBOURS * x.length) pairs = new Int32Array(4 * MOST_NEIGHBOURS * x.length);
  const list = pairs;
  let end = 0;

  for (let slot = 0; slot < firstElite; slot++) {
    const ownX = x[slot] as number;
    const ownY = y[slot] as number;
    const ownRadius = radius[slot] as number;
    const reach = ownRadius + largestRadius;
    const top = grid.bandAt(ownY);
    const bottom = grid.bandAt(ownY + reach);

    for (let band = top; band <= bottom; band++) {
      const first = Math.max(slot + 1, grid.firstSlot(band, ownX - reach));
      const last = Math.min(first + MOST_NEIGHBOURS, grid.endSlot(band, ownX + reach));

      // Every pair is written, but only one that overlaps is kept: the processor could not guess an `if` here.
      for (let other = first; other < last; other++) {
        const dx = (x[other] as number) - ownX;
        const dy = (y[other] as number) - ownY;
        const range = (radius[other] as number) + ownRadius;
        list[end] = slot;
        list[end + 1] = other;
        end += 2 * Number(dx * dx + dy * dy < range * range);
      }
    }
  }
  return end;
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
