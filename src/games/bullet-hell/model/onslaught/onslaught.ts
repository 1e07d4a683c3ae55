import { type BulletKind, BulletPool } from "#engine/model/bullet-pool";
import { seconds } from "#engine/model/units";
import type { Vector } from "#engine/physics/vector";
import { createHorde, type Horde, MOST_ENEMIES } from "./horde";

export const ONSLAUGHT = "onslaught";
export const MINUTE: number = seconds(60);
export const WINNING_CLOCK: number = 15 * MINUTE;

export const MOTE: BulletKind = { sheet: "bullet-hell/mote", radius: 1 };
/** A burst's frames, one after another. */
export const BURST_FRAMES: readonly BulletKind[] = [0, 1, 2, 3].map((frame) => ({
  sheet: "bullet-hell/horde-burst",
  frame,
  radius: 0,
}));
const MOST_MOTES = 4600;
const MOST_BURSTS = 400;

/** The stardust's shots. Each has its `life` in ticks, and its `prey`: the row of the enemy that it last burnt. */
export type Motes = BulletPool<BulletKind, "life" | "prey">;

/** A lane through (x, y) that locusts pour down, after a warning. */
export interface Stampede extends Vector {
  readonly angle: number;
  age: number;
}

/** What a run of Onslaught has besides the ship and its build. */
export interface Onslaught {
  readonly horde: Horde;
  readonly motes: Motes;
  /** What is left of the dead, for a moment. There are too many to give each an event. */
  readonly bursts: BulletPool;
  stampedes: Stampede[];
  /** The cores that lie in the field, and how many the ship has taken. */
  drops: Vector[];
  cores: number;

  /** Ticks played, boss fights included. */
  clock: number;
  /** The minute in play, from 0. It waits for a boss fight to end. */
  wave: number;
  /** How many of this wave's surges have come. */
  surges: number;
  /** While it runs, the horde flees from a boss that is about to arrive. */
  routTimer: number;
  /** The run was won, and goes on. */
  isEndless: boolean;
  /** Ticks since the ship was last hit. */
  streak: number;

  /** Kills that have not yet been turned into experience. */
  scrap: number;

  /** Fractions left over from one tick to the next. */
  readonly owed: Record<"enemies" | "motes" | "experience", number>;
  /** No wreck bursts into flak before this. */
  nextFlakTick: number;
  /** Where the last mote was aimed. */
  moteAngle: number;
  /** The hits and kills that have had no event yet, and where the last was. */
  readonly untold: Vector & Record<"hits" | "kills", number>;
  readonly record: Record<"elites" | "bosses" | "longestStreak" | "mostEnemies" | "mostShots", number>;
}

export function createOnslaught(enemies: number = MOST_ENEMIES, motes: number = MOST_MOTES): Onslaught {
  return {
    horde: createHorde(enemies),
    motes: new BulletPool([MOTE], "playerShots", motes, ["life", "prey"]),
    bursts: new BulletPool(BURST_FRAMES, "enemies", MOST_BURSTS),
    stampedes: [],
    drops: [],
    cores: 0,
    clock: 0,
    wave: 0,
    surges: 0,
    routTimer: 0,
    isEndless: false,
    streak: 0,
    scrap: 0,
    owed: { enemies: 0, motes: 0, experience: 0 },
    nextFlakTick: 0,
    moteAngle: 0,
    untold: { x: 0, y: 0, hits: 0, kills: 0 },
    record: { elites: 0, bosses: 0, longestStreak: 0, mostEnemies: 0, mostShots: 0 },
  };
}

/** Adds to what is owed, and takes out the whole part. */
export function collect({ owed }: Onslaught, what: keyof Onslaught["owed"], amount: number): number {
  const whole = Math.floor(owed[what] + amount);
  owed[what] += amount - whole;
  return whole;
}
