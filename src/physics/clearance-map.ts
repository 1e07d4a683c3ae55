import type { Circle } from "./collider";
import { length, type Vector } from "./vector";

/** Cells are 2³ pixels a side, so that a shift finds a point's cell. */
const CELL_BITS = 3;
const CELL: number = 1 << CELL_BITS;
const HALF_DIAGONAL: number = length(CELL, CELL) / 2;
/** In pixels: clearances are measured only this far, which keeps measuring cheap. */
const FURTHEST = 8;
const MASK_BITS = 32;
const EVERY_BIT = -1;

/**
 * For each cell of a box, a distance within which there is surely no circle. One look at it spares most of a
 * great many small bodies their exact tests, and the rest are tested against only the circles near them.
 */
export class ClearanceMap {
  private readonly columns: number;
  private readonly rows: number;
  private readonly cells: Int8Array;
  /** The circles near each cell that has any, as bits. Every 32nd circle shares one. */
  private readonly masks: Int32Array;
  private circles: readonly Circle[] = [];

  constructor(width: number, height: number) {
    this.columns = Math.ceil(width / CELL);
    this.rows = Math.ceil(height / CELL);
    this.cells = new Int8Array(this.columns * this.rows);
    this.masks = new Int32Array(this.cells.length);
  }

  /** Forgets the last circles. `corner` is where the box's top-left corner now lies. */
  measure(corner: Vector, circles: readonly Circle[]): void {
    this.circles = circles;
    this.cells.fill(FURTHEST);
    for (const [index, { x, y, radius }] of circles.entries())
      this.add(x - corner.x, y - corner.y, radius + HALF_DIAGONAL, 1 << (index % MASK_BITS));
  }

  /** For a point inside the box, measured from its corner. */
  cellAt(x: number, y: number): number {
    return (y >> CELL_BITS) * this.columns + (x >> CELL_BITS);
  }

  isClear(cell: number, reach: number): boolean {
    return (this.cells[cell] as number) > reach;
  }

  /** For a cell that is not clear: tries each circle that may be within reach of it, until `test` holds for one. */
  someNear(cell: number, reach: number, test: (circle: Circle) => boolean): boolean {
    const { circles } = this;

    for (
      let mask = reach < FURTHEST ? (this.masks[cell] as number) : EVERY_BIT;
      mask !== 0;
      mask &= mask - 1
    ) {
      const lowestBit = MASK_BITS - 1 - Math.clz32(mask & -mask);
      for (let index = lowestBit; index < circles.length; index += MASK_BITS)
        if (test(circles[index] as Circle)) return true;
    }
    return false;
  }

  private add(x: number, y: number, radius: number, bit: number): void {
    const { cells, masks, columns } = this;
    const reach = radius + FURTHEST;
    const firstColumn = Math.max(0, (x - reach) >> CELL_BITS);
    const lastColumn = Math.min(columns - 1, (x + reach) >> CELL_BITS);
    const lastRow = Math.min(this.rows - 1, (y + reach) >> CELL_BITS);

    for (let row = Math.max(0, (y - reach) >> CELL_BITS); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const gap = length((column + 0.5) * CELL - x, (row + 0.5) * CELL - y) - radius;
        if (gap >= FURTHEST) continue;

        const cell = row * columns + column;
        const before = cells[cell] as number;
        masks[cell] = before === FURTHEST ? bit : (masks[cell] as number) | bit;
        if (gap < before) cells[cell] = Math.max(0, gap);
      }
    }
  }
}
