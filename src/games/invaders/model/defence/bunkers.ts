import { STAGE_WIDTH } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { type CellGrid, cellsTouching, sweepCells } from "#engine/physics/cell-grid";
import { type Body, type Circle, MISS, placedCircles, type Sweep } from "#engine/physics/collider";
import type { Vector } from "#engine/physics/vector";
import { BUNKER_TOP } from "../field";
import type { Rules } from "../rules";
import type { Invaders } from "../state";
import type { Wave } from "../wave";
import { BLUEPRINTS, type BunkerKind, type Piece } from "./bunker-layouts";

/** A piece's picture changes as its strength falls below each of these fractions. */
export const WEAR_FRACTIONS: readonly number[] = [0.8, 0.5, 0.25];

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
  let wear = 0;
  while (strength < resistance * (WEAR_FRACTIONS[wear] ?? 0)) wear++;
  return wear;
}

/** The fraction of the move at which the sweep first touches any bunker; else `MISS`. */
export function sweepBunkers(bunkers: readonly Bunker[], sweep: Sweep): number {
  let first = MISS;
  for (const bunker of bunkers) first = Math.min(first, sweepCells(bunker, sweep));
  return first;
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
