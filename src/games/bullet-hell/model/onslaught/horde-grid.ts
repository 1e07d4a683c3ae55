import type { Circle } from "#engine/physics/collider";
import type { Horde } from "./horde";
import type { HordeKind } from "./horde-kinds";

/**
 * In pixels. A band is tall enough that two enemies which touch are in the same one or in neighbours. Cells are narrow
 * because a search takes any run of them along a band in one sweep.
 */
const BAND_HEIGHT = 16;
const CELL_WIDTH = 4;
const MOST_BANDS = 64;
const MOST_COLUMNS = 320;

/**
 * A horde, sorted by the cell that each enemy is in. An enemy's place in that order is its slot, so a run of cells
 * along a band is one run of slots. The grid is as large as the horde, up to a limit, and whatever lies beyond it counts
 * as in the nearest cell. The elites, which are too large for a band, have the last slots.
 */
export class HordeGrid {
  isStale = true;
  /** By slot. */
  readonly rows: Int32Array;
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly radius: Float32Array;
  /** The rows that `gather` last found. */
  readonly found: Int32Array;
  firstElite = 0;
  /** Of any enemy but an elite. */
  largestRadius = 0;
  /** Each cell's first slot. Its last is the one before the next cell's first. */
  private readonly starts = new Int32Array(MOST_BANDS * MOST_COLUMNS + 1);
  /** By row. */
  private readonly cells: Int32Array;
  /** The grid's corner, in pixels. */
  private left = 0;
  private top = 0;
  private columns = 1;
  private bands = 1;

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
    this.fit();
    const eliteCell = this.bands * this.columns;
    let largest = 0;

    starts.fill(0, 0, eliteCell + 1);
    for (let row = 0; row < count; row++) {
      const { isElite, radius } = kinds[kind[row] as number] as HordeKind;
      const own = this.bandAt(y[row] as number) * this.columns + this.columnAt(x[row] as number);
      const cell = isElite ? eliteCell : own;
      if (!isElite && radius > largest) largest = radius;
      cells[row] = cell;
      (starts[cell] as number)++;
    }
    for (let cell = 0, sum = 0; cell <= eliteCell; cell++) {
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
    this.firstElite = starts[eliteCell] as number;
    this.largestRadius = largest;
    this.isStale = false;
  }

  bandAt(y: number): number {
    return Math.max(0, Math.min(((y - this.top) / BAND_HEIGHT) | 0, this.bands - 1));
  }

  /** In a band, no enemy at or to the right of `x` has an earlier slot. */
  firstSlot(band: number, x: number): number {
    return this.starts[band * this.columns + this.columnAt(x)] as number;
  }

  /** In a band, every enemy at or to the left of `x` has an earlier slot. */
  endSlot(band: number, x: number): number {
    return this.starts[band * this.columns + this.columnAt(x) + 1] as number;
  }

  /** Writes the rows of the living enemies that touch a circle to `found`, up to `most`, and returns how many. */
  gather(circle: Circle, most: number = this.found.length): number {
    const { x, y } = circle;
    const reach = circle.radius + this.largestRadius;
    const bottom = this.bandAt(y + reach);

    let count = 0;
    for (let band = this.bandAt(y - reach); band <= bottom && count < most; band++)
      count = this.search(
        circle,
        this.firstSlot(band, x - reach),
        this.endSlot(band, x + reach),
        count,
        most,
      );
    return this.search(circle, this.firstElite, this.horde.count, count, most);
  }

  /** The same rows as a list of their own, for a caller that may search again while it goes through them. */
  within(circle: Circle): number[] {
    return Array.from(this.found.subarray(0, this.gather(circle)));
  }

  elites(): number[] {
    return Array.from(this.rows.subarray(this.firstElite, this.horde.count));
  }

  private search(circle: Circle, first: number, end: number, before: number, most: number): number {
    const { x, y, radius } = this;
    let count = before;

    for (let slot = first; slot < end && count < most; slot++) {
      const dx = (x[slot] as number) - circle.x;
      const dy = (y[slot] as number) - circle.y;
      const range = (radius[slot] as number) + circle.radius;
      if (dx * dx + dy * dy >= range * range) continue;

      const row = this.rows[slot] as number;
      if ((this.horde.extra.health[row] as number) > 0) this.found[count++] = row;
    }
    return count;
  }

  private fit(): void {
    const { count, x, y } = this.horde;
    let [left, top] = [x[0] as number, y[0] as number];
    let [right, bottom] = [left, top];

    for (let row = 1; row < count; row++) {
      const ownX = x[row] as number;
      const ownY = y[row] as number;
      if (ownX < left) left = ownX;
      if (ownX > right) right = ownX;
      if (ownY < top) top = ownY;
      if (ownY > bottom) bottom = ownY;
    }
    this.columns = Math.min(MOST_COLUMNS, (((right - left) / CELL_WIDTH) | 0) + 1);
    this.bands = Math.min(MOST_BANDS, (((bottom - top) / BAND_HEIGHT) | 0) + 1);
    this.left = ((left + right - this.columns * CELL_WIDTH) / 2) | 0;
    this.top = ((top + bottom - this.bands * BAND_HEIGHT) / 2) | 0;
  }

  private columnAt(x: number): number {
    return Math.max(0, Math.min(((x - this.left) / CELL_WIDTH) | 0, this.columns - 1));
  }
}
