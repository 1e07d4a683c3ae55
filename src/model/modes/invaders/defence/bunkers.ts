import { type CellGrid, cellsTouching, sweepCells } from "../../../../physics/cell-grid";
import { type Body, type Circle, MISS, placedCircles, type Sweep } from "../../../../physics/collider";
import type { Vector } from "../../../../physics/vector";
import { STAGE_WIDTH } from "../../../units";
import { emit } from "../../../world";
import { BUNKER_TOP } from "../field";
import type { Rules } from "../rules";
import type { Invaders } from "../state";
import type { Wave } from "../wave";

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

/** A piece's picture changes as its strength falls below each of these shares. */
export const WEAR_SHARES: readonly number[] = [0.8, 0.5, 0.25];

export interface Bunker extends CellGrid {
  readonly kind: BunkerKind;
  /** What is left of each piece's resistance. */
  readonly strengths: number[];
}

/** Whole bunkers, with equal gaps between them and to the stage's sides. */
export function buildBunkers(rules: Rules, wave: Wave): Bunker[] {
  const kind = rules.bunkers === "by-wave" ? wave.bunkers : rules.bunkers;
  if (kind === "none") return [];

  const { count, cellSize, columns, cells, pieces } = BLUEPRINTS[kind];
  const width = columns * cellSize;
  const gap = Math.round((STAGE_WIDTH - count * width) / (count + 1));

  return Array.from({ length: count }, (_, index) => ({
    kind,
    x: gap + index * (gap + width),
    y: BUNKER_TOP,
    cellSize,
    columns,
    rows: cells.length / columns,
    cells: Uint8Array.from(cells),
    strengths: pieces.map(({ resistance }) => resistance),
  }));
}

export function isStanding(bunker: Bunker): boolean {
  return bunker.strengths.some((strength) => strength > 0);
}

export function isOver({ x, y }: Vector, bunker: Bunker): boolean {
  return y < bunker.y && x >= bunker.x && x <= bunker.x + bunker.columns * bunker.cellSize;
}

/** From 0 for a sound piece to 3 for one about to fall. */
export function wearOf(strength: number, { resistance }: Piece): number {
  return WEAR_SHARES.filter((share) => strength < resistance * share).length;
}

/** The share of the move at which the sweep first touches any bunker; else `MISS`. */
export function sweepBunkers(bunkers: readonly Bunker[], sweep: Sweep): number {
  return bunkers.reduce((first, bunker) => Math.min(first, sweepCells(bunker, sweep)), MISS);
}

export function strikeBunkers(game: Invaders, at: Circle, damage: number): void {
  emit(game, "bunker-hit", at, { amount: damage });
  for (const bunker of game.bunkers) {
    weaken(game, bunker, { ...at, radius: at.radius + BLUEPRINTS[bunker.kind].bite }, damage);
  }
}

export function eraseBunkers(game: Invaders, body: Body): void {
  if (body.y + body.shape.reach < BUNKER_TOP) return;

  for (const circle of placedCircles(body)) {
    for (const bunker of game.bunkers) weaken(game, bunker, circle, Number.POSITIVE_INFINITY);
  }
}

function weaken(game: Invaders, bunker: Bunker, circle: Circle, damage: number): void {
  const { cells, strengths } = bunker;
  const touched = new Set(cellsTouching(bunker, circle).map((cell) => cells[cell]));

  for (const [index, { x, y, sheet }] of BLUEPRINTS[bunker.kind].pieces.entries()) {
    if (!touched.has(index + 1)) continue;
    strengths[index] = Math.max(0, (strengths[index] as number) - damage);
    if (strengths[index] !== 0) continue;

    cells.set(cells.map((owner) => (owner === index + 1 ? 0 : owner)));
    emit(game, "piece-lost", { x: bunker.x + x, y: bunker.y + y }, { sheet, text: bunker.kind });
  }
}
