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
  /** How many sectors a run has crossed when it meets this boss, or 4 for the one that lies beyond them. */
  readonly tier: 1 | 2 | 3 | 4;
  readonly music: string;
  /** Its arena's backdrop, where that is not the sector's. */
  readonly backdrop?: "void";
}

/** From the first to the last. */
export const BOSS_NAMES = [
  "orrery",
  "foundry",
  "medusa",
  "moth",
  "professor",
  "leviathan",
  "eidolon",
] as const;

export type BossName = (typeof BOSS_NAMES)[number];

export const BOSSES: Readonly<Record<BossName, BossKind>> = {
  orrery: {
    title: "The Orrery",
    epithet: "It has kept time since before there was any",
    sheet: "bullet-hell/orrery",
    shape: compound([0, 0, 46]),
    barriers: 0,
    points: 2000,
    tier: 1,
    music: "boss",
  },
  medusa: {
    title: "Medusa",
    epithet: "Queen of the warm currents",
    sheet: "bullet-hell/medusa",
    shape: compound([0, -8, 34], [-28, 2, 20], [28, 2, 20]),
    barriers: 0,
    points: 3000,
    tier: 2,
    music: "boss",
  },
  professor: {
    title: "The Professor",
    epithet: "You are late for the examination",
    sheet: "bullet-hell/professor",
    shape: compound([0, -16, 40], [0, 20, 32]),
    barriers: 7,
    points: 5000,
    tier: 3,
    music: "rift",
    backdrop: "void",
  },
  foundry: {
    title: "The Foundry",
    epithet: "Nobody told it that the war was over",
    sheet: "bullet-hell/foundry",
    shape: compound([0, 2, 44]),
    barriers: 0,
    points: 2000,
    tier: 1,
    music: "foundry",
  },
  moth: {
    title: "The Moth",
    epithet: "It has put out every other light",
    sheet: "bullet-hell/moth",
    shape: compound([0, -8, 26], [0, 24, 16], [-36, -8, 22], [36, -8, 22]),
    barriers: 0,
    points: 3000,
    tier: 2,
    music: "moth",
  },
  leviathan: {
    title: "Leviathan",
    epithet: "Stars are what it strains from the dark",
    sheet: "bullet-hell/leviathan",
    shape: compound([-42, 0, 23], [0, 0, 32], [42, 0, 23]),
    barriers: 0,
    points: 5000,
    tier: 3,
    music: "leviathan",
  },
  eidolon: {
    title: "Eidolon",
    epithet: "The face that the Moon keeps turned away",
    sheet: "bullet-hell/eidolon",
    shape: compound([0, -6, 39], [0, 18, 28]),
    barriers: 0,
    points: 8000,
    tier: 4,
    music: "eidolon",
    backdrop: "void",
  },
};

/** From the Professor's centre to each of his eyes. */
export const PROFESSOR_EYES: readonly Vector[] = [
  { x: -17, y: -6 },
  { x: 17, y: -6 },
];

/** From the Moth's centre to the lantern on each forewing, when the wings are spread. */
export const MOTH_LANTERNS: readonly Vector[] = [
  { x: -66, y: -25 },
  { x: 66, y: -25 },
];

/** In pixels from the arena's middle: as far to a side as Leviathan can rest with his tail in view. */
export const SHORE = 172;

export interface Boss extends Body, Gunner {
  readonly id: number;
  readonly name: BossName;
  vx: number;
  vy: number;
  /** From -1 to 1: it turns to the left or the right as it moves, and at rest to the ship. */
  facing: number;
  /** While it runs, the boss is still arriving. */
  arrivalTimer: number;

  /** What is left of the current attack's. */
  health: number;

  flashTimer: number;
}

/** The boss, for as long as there is one to see and to bump into. */
export function standingBoss({ fight }: Run): Boss[] {
  return fight && fight.phase !== "aftermath" && fight.phase !== "over" ? [fight.boss] : [];
}

/** Its title as it stands inside a sentence. */
export function nameInSentence(name: BossName): string {
  return BOSSES[name].title.replace("The", "the");
}
