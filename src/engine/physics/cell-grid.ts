import { along, type Circle, MISS, type Sweep, sweepCircle } from "./collider";
import { clamp, type Vector } from "./vector";

/** Square cells, row by row from the top-left corner at (x, y). Zero is empty; the rest is solid. */
export interface CellGrid extends Vector {
  readonly cellSize: number;
  readonly columns: number;
  readonly rows: number;
  readonly cells: Uint8Array;
}

/** The indices of the solid cells that the circle overlaps. */
export function cellsTouching(grid: CellGrid, circle: Circle): number[] {
  return solidCellsNear(grid, { ...circle, dx: 0, dy: 0 }).filter((index) =>
    overlapsCell(cellCorner(grid, index), grid.cellSize, circle),
  );
}

/** Whether the circle overlaps any solid cell. It builds no list, so a body may ask many times a tick. */
export function touchesAnyCell(grid: CellGrid, x: number, y: number, radius: number): boolean {
  const { cellSize, columns, rows, cells } = grid;
  const left = Math.max(0, Math.floor((x - radius - grid.x) / cellSize));
  const right = Math.min(columns, Math.ceil((x + radius - grid.x) / cellSize));
  const bottom = Math.min(rows, Math.ceil((y + radius - grid.y) / cellSize));

  for (let row = Math.max(0, Math.floor((y - radius - grid.y) / cellSize)); row < bottom; row++) {
    for (let index = row * columns + left; index < row * columns + right; index++) {
      if (cells[index] && overlapsCell(cellCorner(grid, index), cellSize, { x, y, radius })) return true;
    }
  }
  return false;
}

/** The fraction of the move, from 0 to 1, at which the sweep first touches a solid cell; else `MISS`. */
export function sweepCells(grid: CellGrid, sweep: Sweep): number {
  let first = MISS;
  for (const index of solidCellsNear(grid, sweep)) {
    first = Math.min(first, sweepCell(cellCorner(grid, index), grid.cellSize, sweep));
  }
  return first;
}

function cellCorner(grid: CellGrid, index: number): Vector {
  return {
    x: grid.x + (index % grid.columns) * grid.cellSize,
    y: grid.y + Math.floor(index / grid.columns) * grid.cellSize,
  };
}

function solidCellsNear(grid: CellGrid, { x, y, dx, dy, radius }: Sweep): number[] {
  const left = Math.max(0, Math.floor((x + Math.min(dx, 0) - radius - grid.x) / grid.cellSize));
  const top = Math.max(0, Math.floor((y + Math.min(dy, 0) - radius - grid.y) / grid.cellSize));
  const right = Math.min(grid.columns, Math.ceil((x + Math.max(dx, 0) + radius - grid.x) / grid.cellSize));
  const bottom = Math.min(grid.rows, Math.ceil((y + Math.max(dy, 0) + radius - grid.y) / grid.cellSize));

  const found: number[] = [];
  for (let row = top; row < bottom; row++) {
    for (let index = row * grid.columns + left; index < row * grid.columns + right; index++) {
      if (grid.cells[index]) found.push(index);
    }
  }
  return found;
}

function overlapsCell(corner: Vector, size: number, { x, y, radius }: Circle): boolean {
  const dx = x - clamp(x, corner.x, corner.x + size);
  const dy = y - clamp(y, corner.y, corner.y + size);
  return dx * dx + dy * dy < radius * radius;
}

/** A circle meets a square either flat on one of its sides or on one of its corners. */
function sweepCell(corner: Vector, size: number, sweep: Sweep): number {
  if (overlapsCell(corner, size, sweep)) return 0;

  return Math.min(
    sweepSide(corner, size, sweep, "x"),
    sweepSide(corner, size, sweep, "y"),
    sweepCircle(sweep, corner.x, corner.y, 0),
    sweepCircle(sweep, corner.x + size, corner.y, 0),
    sweepCircle(sweep, corner.x, corner.y + size, 0),
    sweepCircle(sweep, corner.x + size, corner.y + size, 0),
  );
}

function sweepSide(corner: Vector, size: number, sweep: Sweep, axis: keyof Vector): number {
  const speed = axis === "x" ? sweep.dx : sweep.dy;
  const side = speed > 0 ? corner[axis] - sweep.radius : corner[axis] + size + sweep.radius;
  const fraction = (side - sweep[axis]) / speed;
  if (!(fraction >= 0 && fraction <= 1)) return MISS;

  const across = axis === "x" ? "y" : "x";
  const offset = along(sweep, fraction)[across] - corner[across];
  return offset >= 0 && offset <= size ? fraction : MISS;
}
