import type { Circle } from "#engine/physics/collider";
import type { Horde } from "./horde";
import { type HordeKind, LARGEST_RADIUS } from "./horde-kinds";

/** In pixels: wide enough that two enemies which touch are in the same cell or in neighbours. */
const CELL = 16;
export const GRID_COLUMNS = 80;
const GRID_ROWS = 64;
/** One more cell, after all the others, holds the elites, which are too large for theirs. */
export const ELITE_CELL: number = GRID_COLUMNS * GRID_ROWS;

/**
 * A horde, sorted by the cell that each enemy is in. An enemy's place in that order is its slot, so a run of cells
 * along a row of the grid is one run of slots. The grid is centred on the horde. Whatever lies beyond it counts as in
 * the nearest cell, and its outermost cells stay empty, so that every enemy's cell has eight neighbours.
 */
export class HordeGrid {
  isStale = true;
  /** Each cell's first slot. Its last is the one before the next cell's first. */
  readonly starts = new Int32Array(ELITE_CELL + 2);
  /** By slot. */
  readonly rows: Int32Array;
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly radius: Float32Array;
  /** By row. */
  readonly cells: Int32Array;
  /** The rows that `gather` last found. */
  readonly found: Int32Array;
  /** The grid's corner, in cells of the world. */
  private left = 0;
  private top = 0;

  constructor(private readonly horde: Horde) {
    const { capacity } = horde;
    this.rows = new Int32Array(capacity);
    this.x = new Float32Array(capacity);
    this.y = new Float32Array(capacity);
    this.radius = new Float32Array(capacity);
    this.cells = new Int32Array(capacity);
    this.found = new Int32Array(capacity);
  }

  /** A counting sort: count each cell's enemies, add the counts up, then deal each enemy into its cell. */
  sort(): void {
    const { starts, cells, horde } = this;
    const { count, x, y, kind, kinds } = horde;
    this.centre();

    starts.fill(0);
    for (let row = 0; row < count; row++) {
      const own = this.rowAt(y[row] as number) * GRID_COLUMNS + this.columnAt(x[row] as number);
      const cell = (kinds[kind[row] as number] as HordeKind).isElite ? ELITE_CELL : own;
      cells[row] = cell;
      (starts[cell] as number)++;
    }
    for (let cell = 0, sum = 0; cell < starts.length; cell++) {
      sum += starts[cell] as number;
      starts[cell] = sum;
    }
    for (let row = count - 1; row >= 0; row--) {
      const slot = --(starts[cells[row] as number] as number);
      this.rows[slot] = row;
      this.x[slot] = x[row] as number;
      this.y[slot] = y[row] as number;
      this.radius[slot] = (kinds[kind[row] as number] as HordeKind).radius;
    }
    this.isStale = false;
  }

  /** Writes the rows of the living enemies that touch a circle to `found`, up to `most`, and returns how many. */
  gather(circle: Circle, most: number = this.found.length): number {
    const reach = circle.radius + LARGEST_RADIUS;
    const left = this.columnAt(circle.x - reach);
    const right = this.columnAt(circle.x + reach);
    const bottom = this.rowAt(circle.y + reach);

    let count = 0;
    for (let row = this.rowAt(circle.y - reach); row <= bottom && count < most; row++)
      count = this.search(circle, row * GRID_COLUMNS + left, row * GRID_COLUMNS + right, count, most);
    return this.search(circle, ELITE_CELL, ELITE_CELL, count, most);
  }

  /** The same rows as a list of their own, for a caller that may search again while it goes through them. */
  within(circle: Circle): number[] {
    return Array.from(this.found.subarray(0, this.gather(circle)));
  }

  elites(): number[] {
    return Array.from(this.rows.subarray(this.starts[ELITE_CELL], this.starts[ELITE_CELL + 1]));
  }

  private search(circle: Circle, firstCell: number, lastCell: number, before: number, most: number): number {
    const { starts, x, y, radius } = this;
    const end = starts[lastCell + 1] as number;
    let count = before;

    for (let slot = starts[firstCell] as number; slot < end && count < most; slot++) {
      const dx = (x[slot] as number) - circle.x;
      const dy = (y[slot] as number) - circle.y;
      const range = (radius[slot] as number) + circle.radius;
      if (dx * dx + dy * dy >= range * range) continue;

      const row = this.rows[slot] as number;
      if ((this.horde.extra.health[row] as number) > 0) this.found[count++] = row;
    }
    return count;
  }

  private centre(): void {
    const { count, x, y } = this.horde;
    let sumX = 0;
    let sumY = 0;
    for (let row = 0; row < count; row++) {
      sumX += x[row] as number;
      sumY += y[row] as number;
    }
    this.left = ((sumX / Math.max(1, count) / CELL) | 0) - GRID_COLUMNS / 2;
    this.top = ((sumY / Math.max(1, count) / CELL) | 0) - GRID_ROWS / 2;
  }

  private columnAt(x: number): number {
    return Math.max(1, Math.min(((x / CELL) | 0) - this.left, GRID_COLUMNS - 2));
  }

  private rowAt(y: number): number {
    return Math.max(1, Math.min(((y / CELL) | 0) - this.top, GRID_ROWS - 2));
  }
}
