// The two kinds of bunker, as they are built.

import type { Vector } from "#engine/physics/vector";

export const BUNKER_KINDS = ["bricks", "slices"] as const;

export type BunkerKind = (typeof BUNKER_KINDS)[number];

/** A part of a bunker that stands or falls as one. Its picture's middle is (x, y) from the bunker's corner. */
export interface Piece extends Vector {
  readonly sheet: string;
  readonly resistance: number;
}

/** Both kinds are a grid of cells, each of which belongs to a piece. */
export interface Blueprint {
  readonly count: number;
  readonly cellSize: number;
  readonly columns: number;
  /** For each cell, the number of its piece, from 1; or 0. */
  readonly cells: readonly number[];
  readonly pieces: readonly Piece[];
  /** How far a hit reaches beyond what the projectile itself touches, in pixels. */
  readonly bite: number;
}

const BRICK_SIZE = 6;
const BRICK_COLUMNS = 11;
const BRICK_ROWS: readonly string[] = [
  "invaders/brick-top",
  "invaders/brick-upper",
  "invaders/brick-lower",
  "invaders/brick-bottom",
];

const BRICKS: readonly Piece[] = BRICK_ROWS.flatMap((sheet, row) =>
  Array.from({ length: BRICK_COLUMNS }, (_, column) => ({
    sheet,
    resistance: 1,
    x: (column + 0.5) * BRICK_SIZE,
    y: (row + 0.5) * BRICK_SIZE,
  })),
);

const ARCH: readonly string[] = [
  "000111222222333000",
  "011111222222333330",
  "111111222222333333",
  "444444555555666666",
  "444444555555666666",
  "444444500005666666",
  "777770000000088888",
  "777770000000088888",
];

const SLICES: readonly Piece[] = [
  { sheet: "invaders/slice-top-left", resistance: 2600, x: 12, y: 6 },
  { sheet: "invaders/slice-top", resistance: 2900, x: 36, y: 6 },
  { sheet: "invaders/slice-top-right", resistance: 2600, x: 60, y: 6 },
  { sheet: "invaders/slice-left", resistance: 2900, x: 12, y: 18 },
  { sheet: "invaders/slice-middle", resistance: 2900, x: 36, y: 18 },
  { sheet: "invaders/slice-right", resistance: 2900, x: 60, y: 18 },
  { sheet: "invaders/slice-left-foot", resistance: 1200, x: 12, y: 30 },
  { sheet: "invaders/slice-right-foot", resistance: 1200, x: 60, y: 30 },
];

export const BLUEPRINTS: Readonly<Record<BunkerKind, Blueprint>> = {
  bricks: {
    count: 4,
    cellSize: BRICK_SIZE,
    columns: BRICK_COLUMNS,
    cells: BRICKS.map((_, index) => index + 1),
    pieces: BRICKS,
    bite: 2,
  },
  slices: {
    count: 3,
    cellSize: 4,
    columns: 18,
    cells: [...ARCH.join("")].map(Number),
    pieces: SLICES,
    bite: 0.1,
  },
};
