import type { Circle } from "./collider";
import { length, type Vector } from "./vector";

/** Cells are 2³ pixels a side, so that a shift finds a point's cell. */
const CELL_BITS = 3;
const CELL: number = 1 << CELL_BITS;
const HALF_DIAGONAL: number = length(CELL, CELL) / 2;
/** In pixels: clearances are measured only this far, which keeps measuring cheap. */
const FURTHEST = 8;

/**
 * For each cell of a box, a distance within which there is surely no circle. One look at it spares most of a
 * great many small bodies their exact tests.
 */
export class ClearanceMap {
  private readonly columns: number;
  private readonly rows: number;
  private readonly cells: Int8Array;

  constructor(width: number, height: number) {
    this.columns = Math.ceil(width / CELL);
    this.rows = Math.ceil(height / CELL);
    this.cells = new Int8Array(this.columns * this.rows);
  }

  /** Forgets the last circles. `corner` is where the box's top-left corner now lies. */
  measure(corner: Vector, circles: readonly Circle[]): void {
    this.cells.fill(FURTHEST);
    for (const { x, y, radius } of circles) this.add(x - corner.x, y - corner.y, radius + HALF_DIAGONAL);
  }

  /** For a point inside the box, measured from its corner. */
  at(x: number, y: number): number {
    return this.cells[(y >> CELL_BITS) * this.columns + (x >> CELL_BITS)] as number;
  }

  private add(x: number, y: number, radius: number): void {
    const { cells, columns } = this;
    const reach = radius + FURTHEST;
    const firstColumn = Math.max(0, (x - reach) >> CELL_BITS);
    const lastColumn = Math.min(columns - 1, (x + reach) >> CELL_BITS);
    const lastRow = Math.min(this.rows - 1, (y + reach) >> CELL_BITS);

    for (let row = Math.max(0, (y - reach) >> CELL_BITS); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const gap = Math.floor(length((column + 0.5) * CELL - x, (row + 0.5) * CELL - y) - radius);
        if (gap < (cells[row * columns + column] as number)) cells[row * columns + column] = Math.max(0, gap);
      }
    }
  }
}
