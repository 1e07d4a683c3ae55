import type { Circle } from "./collider";
import type { Box } from "./vector";

/** The map is 2⁷ cells a side, and a cell 2³ pixels, so that shifts alone find a point's cell. */
const SIDE_BITS = 7;
const SIDE: number = 1 << SIDE_BITS;
const CELL_BITS = 3;
const CELL: number = 1 << CELL_BITS;
const MASK_BITS = 16;
/** The mask of a cell that is not wholly inside the box. */
const EVERY_CIRCLE: number = (1 << MASK_BITS) - 1;

/**
 * For each cell of a box, the circles that a small body there could touch. One look at it spares most of a great
 * many bodies their exact tests, and the rest are tested against only the circles near them.
 */
export class ClearanceMap {
  /** Each cell's circles, as bits. Every 16th circle uses the same bit. */
  private readonly masks = new Uint16Array(SIDE * SIDE).fill(EVERY_CIRCLE);
  /** The map begins one cell outside the box, because a shift rounds towards zero. */
  private left = 0;
  private top = 0;
  /** The whole cells of the box. */
  private columns = 0;
  private rows = 0;
  private circles: readonly Circle[] = [];
  private reach = 0;

  /** Forgets the last circles. The box is at most 1,016 pixels a side, and no body touches beyond `reach`. */
  measure(box: Box, circles: readonly Circle[], reach: number): void {
    this.left = box.x - CELL;
    this.top = box.y - CELL;
    this.circles = circles;
    this.reach = reach;

    this.clear(box.width >> CELL_BITS, box.height >> CELL_BITS);
    for (let index = 0; index < circles.length; index++) {
      const { x, y, radius } = circles[index] as Circle;
      this.mark(x - this.left, y - this.top, radius + reach, 1 << (index % MASK_BITS));
    }
  }

  /** True only for a point that is surely inside the box, and out of reach of every circle. */
  isClear(x: number, y: number): boolean {
    const across = (x - this.left) >> CELL_BITS;
    const down = (y - this.top) >> CELL_BITS;
    return (across | down) >> SIDE_BITS === 0 && this.masks[(down << SIDE_BITS) | across] === 0;
  }

  /** For a point inside the box: the circles within reach of it. */
  circlesNear(x: number, y: number): Circle[] {
    const near: Circle[] = [];
    const { circles, reach } = this;
    const cell = ((y - this.top) >> CELL_BITS) * SIDE + ((x - this.left) >> CELL_BITS);

    for (let mask = this.masks[cell] as number; mask !== 0; mask &= mask - 1) {
      const lowestBit = 31 - Math.clz32(mask & -mask);
      for (let index = lowestBit; index < circles.length; index += MASK_BITS) {
        const circle = circles[index] as Circle;
        const dx = circle.x - x;
        const dy = circle.y - y;
        const range = circle.radius + reach;
        if (dx * dx + dy * dy <= range * range) near.push(circle);
      }
    }
    return near;
  }

  private clear(columns: number, rows: number): void {
    if (columns !== this.columns || rows !== this.rows) this.masks.fill(EVERY_CIRCLE);
    this.columns = columns;
    this.rows = rows;
    for (let row = 1; row <= rows; row++) this.masks.fill(0, row * SIDE + 1, row * SIDE + 1 + columns);
  }

  /** Sets a bit in each cell that a disc overlaps, a row at a time. */
  private mark(x: number, y: number, radius: number, bit: number): void {
    const { masks, columns } = this;
    const lastRow = Math.min(this.rows, (y + radius) >> CELL_BITS);

    for (let row = Math.max(1, (y - radius) >> CELL_BITS); row <= lastRow; row++) {
      const gap = Math.max(0, Math.abs((row + 0.5) * CELL - y) - CELL / 2);
      const half = Math.sqrt(Math.max(0, radius * radius - gap * gap));
      const lastColumn = Math.min(columns, (x + half) >> CELL_BITS);
      for (let column = Math.max(1, (x - half) >> CELL_BITS); column <= lastColumn; column++)
        (masks[row * SIDE + column] as number) |= bit;
    }
  }
}
