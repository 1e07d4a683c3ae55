import { type Body, compound, type Shape } from "#engine/physics/collider";
import type { Vector } from "#engine/physics/vector";
import type { Run } from "./run";
import type { Gunner } from "./scripts";

export interface BossKind {
  readonly title: string;
  readonly epithet: string;
  /** Its main picture, which also gives its debris their colours. */
  readonly sheet: string;
  readonly shape: Shape;
  /** How many barriers circle it. */
  readonly barriers: number;
  /** For each of its attacks that is broken in time, and as much again for taking no hit. */
  readonly points: number;
  /** Its arena's backdrop, where that is not the sector's. */
  readonly backdrop?: "void";
}

/** From the first to the last. */
export const BOSS_NAMES = ["orrery", "medusa", "professor"] as const;

export type BossName = (typeof BOSS_NAMES)[number];

export const BOSSES: Readonly<Record<BossName, BossKind>> = {
  orrery: {
    title: "The Orrery",
    epithet: "It has kept time since before there was any",
    sheet: "bullet-hell/orrery",
    shape: compound([0, 0, 46]),
    barriers: 0,
    points: 2000,
  },
  medusa: {
    title: "Medusa",
    epithet: "Queen of the warm currents",
    sheet: "bullet-hell/medusa",
    shape: compound([0, -8, 34], [-28, 2, 20], [28, 2, 20]),
    barriers: 0,
    points: 3000,
  },
  professor: {
    title: "The Professor",
    epithet: "You are late for the examination",
    sheet: "bullet-hell/professor",
    shape: compound([0, -16, 40], [0, 20, 32]),
    barriers: 7,
    points: 5000,
    backdrop: "void",
  },
};

/** From the Professor's centre to each of his eyes. */
export const PROFESSOR_EYES: readonly Vector[] = [
  { x: -17, y: -6 },
  { x: 17, y: -6 },
];

export interface Boss extends Body, Gunner {
  readonly id: number;
  readonly name: BossName;
  vx: number;
  vy: number;

  /** What is left of the current attack's. */
  health: number;

  flashTimer: number;
}

/** The boss, for as long as there is one to see and to bump into. */
export function standingBoss({ fight }: Run): Boss[] {
  return fight && fight.phase !== "aftermath" && fight.phase !== "over" ? [fight.boss] : [];
}
