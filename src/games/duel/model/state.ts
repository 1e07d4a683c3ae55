import type { Seat } from "#engine/model/actions";
import type { BulletPool } from "#engine/model/bullet-pool";
import type { World } from "#engine/model/world";
import type { Vector } from "#engine/physics/vector";
import type { BySeat } from "./field";

/**
 * The `amount` of "count" is the number called, and that of "quicken" the new multiplier. The first "flip" of a
 * blow has the number of flips in that blow, and the rest have 0.
 */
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
  | "cheat"
  | "scoreboard"
  | "ready"
  | "capsule"
  | "capsule-won"
  | "shield-lost"
  | "ricochet"
  | "brick"
  | "closing";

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
  /** A shield takes one blast. */
  hasShield?: boolean;
  /** What a capsule has made of its blast, and for how many more ticks. */
  weapon?: { readonly kind: Exclude<Prize, "shield">; timer: number };
}

export type Prize = "shield" | "lance" | "burst";

export interface Capsule extends Vector {
  readonly vx: number;
  readonly prize: Prize;
  /** Ticks until it comes. */
  wait: number;
}

export interface Brick extends Vector {
  vx: number;
  /** Its x at the start of a round, and on which side of the centre that is: -1 or 1. */
  readonly home: number;
  readonly side: number;
  /** Ticks until it stands again. */
  brokenTimer: number;
}

export type NamedGrid = readonly [name: string, level: DuelLevel];

/** A finished match of a set. */
export interface MatchRecord {
  readonly winner: Seat;
  readonly points: BySeat<number>;
  readonly livesLost: BySeat<number>;
  readonly hits: number;
}

export interface MatchSet {
  /** How many matches take the set. */
  readonly wins: number;
  /** In the order of play. */
  grids: readonly NamedGrid[];
  /** The one in play, or just ended, from 0. */
  match: number;
  records: MatchRecord[];
  /** Who has asked to leave the scoreboard. */
  ready: [boolean, boolean];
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
  phase: "countdown" | "fight" | "aftermath" | "scoreboard";
  /** Counts the ticks of the phase from 0, and is -1 before the first. */
  phaseAge: number;
  suddenDeath: boolean;
  cheated: boolean;

  // A standard match has none of these.
  set?: MatchSet;
  capsule?: Capsule;
  bricks?: readonly Brick[];
  /** How far each side of the ships' lanes has closed in, in pixels. */
  inset?: number;
}
