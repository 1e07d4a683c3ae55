import type { Seat } from "#engine/model/actions";
import type { BulletPool } from "#engine/model/bullet-pool";
import type { World } from "#engine/model/world";
import type { Vector } from "#engine/physics/vector";

/** The `amount` of "count" is the number called, and that of "quicken" the new multiplier. */
export type DuelEvent =
  | "count"
  | "fight"
  | "shot"
  | "enemy-shot"
  | "spent"
  | "flip"
  | "swap"
  | "march"
  | "quicken"
  | "last-points"
  | "close-call"
  | "ship-lost"
  | "match-won"
  | "sudden-death"
  | "cheat";

/** A grid and its house rules, as a level file gives them. */
export interface DuelLevel {
  readonly name: string;
  readonly hint: string;
  readonly lives: number;
  /** Draws of two enemies, per second. */
  readonly swaps: number;
  /** Enemy shots per second, at the start and at their fiercest. */
  readonly fire: readonly [first: number, peak: number];
  /** From the top: the seat that each cell's enemy faces at first, or null for an empty cell. */
  readonly rows: readonly (readonly (Seat | null)[])[];
}

export interface Ship extends Vector {
  readonly seat: Seat;
  /** Holds one blast at most. */
  readonly blast: BulletPool;
  vx: number;
  lives: number;
  livesLost: number;
  score: number;
  /** Whose blast has wrecked it, and the x along which that came, until the next round. */
  wreck: { readonly by: "rival" | "grid"; readonly lane: number } | null;
  /** Ticks of recoil left. */
  recoilTimer: number;
}

/** A place in the grid, from the grid's middle. */
export interface Cell extends Readonly<Vector> {
  readonly facesAtFirst: Seat;
}

export interface Enemy {
  cell: Cell;
  /** The seat that it fires at. It is the ally of the other. */
  faces: Seat;
  /** Where it left for its cell, from the grid's middle, and the ticks of that glide left. */
  from: Vector;
  glideTimer: number;
  /** Ticks left of turning round. */
  turnTimer: number;
}

export interface Grid {
  readonly enemies: readonly Enemy[];
  /** The x of its middle. */
  x: number;
  heading: number;
  strides: number;
  /** Progress towards the next step, draw and shot: each comes at 1. */
  readonly due: { step: number; swap: number; shot: number };
}

export interface Duel extends World<DuelEvent> {
  level: DuelLevel;
  readonly ships: readonly [Ship, Ship];
  readonly enemyBlasts: BulletPool;
  grid: Grid;
  /** Both players' flips, over the whole match. */
  hits: number;
  round: number;
  /** In the aftermath of a lost life, all stands still. */
  phase: "countdown" | "fight" | "aftermath";
  /** Counts the ticks of the phase from 0, and is -1 before the first. */
  phaseAge: number;
  suddenDeath: boolean;
  cheated: boolean;
}
