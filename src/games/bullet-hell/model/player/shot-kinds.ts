import { type BulletKind, BulletPool } from "#engine/model/bullet-pool";
import { perSecond, seconds } from "#engine/model/units";
import { degrees, TURN } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import type { Run } from "../run";
import { has, rankOf, type Ship } from "./ship";
import { powerOf } from "./stats";

export interface ShotKind extends BulletKind {
  /** In hit points. */
  readonly damage: number;
  /** In pixels a tick. */
  readonly speed: number;
  /** In ticks. Without it, a shot flies until it leaves the screen. */
  readonly life?: number;
  /** In pixels: where it hits, it does half its damage to all others this near. */
  readonly splash?: number;
  /** In radians a tick: how sharply it turns to the nearest enemy. */
  readonly seeks?: number;
  /** The gun's upgrades bear on it. */
  readonly isGunfire?: true;
  /** It is one of many, so it does not bounce, and ends on a rock with no sound. */
  readonly isSlight?: true;
}

const COLUMNS = ["damage", "age", "pierces", "bounces", "lastHit"] as const;

/** `pierces` and `bounces` count those that a shot has left. `lastHit` is the id of the enemy that it is in. */
export type Shots = BulletPool<ShotKind, (typeof COLUMNS)[number]>;

const GUNFIRE = { speed: perSecond(480), isGunfire: true } as const;
const SLIGHT = { radius: 2, isSlight: true } as const;
const turning = (count: number): number => perSecond(degrees(count));

type ShotName =
  | "bolt"
  | "pellet"
  | "shell"
  | "spark"
  | "hail"
  | "lance"
  | "rebound"
  | "pinball"
  | "drone"
  | "missile"
  | "hornet"
  | "limpet"
  | "glaive"
  | "star"
  | "rocket"
  | "glitter"
  | "ember"
  | "tail"
  | "dart";

export const SHOTS: Readonly<Record<ShotName, ShotKind>> = {
  bolt: { ...GUNFIRE, sheet: "bullet-hell/shot-bolt", radius: 3, damage: 1 },
  pellet: {
    ...GUNFIRE,
    sheet: "bullet-hell/shot-pellet",
    radius: 3,
    damage: 0.54,
    speed: perSecond(540),
    life: 23,
  },
  shell: {
    ...GUNFIRE,
    sheet: "bullet-hell/shot-shell",
    radius: 5,
    damage: 3.1,
    speed: perSecond(400),
    splash: 34,
  },
  spark: { ...GUNFIRE, ...SLIGHT, sheet: "bullet-hell/shot-spark", damage: 0.14 },
  hail: { ...GUNFIRE, ...SLIGHT, sheet: "bullet-hell/shot-hail", damage: 0.09 },
  lance: { ...GUNFIRE, sheet: "bullet-hell/shot-lance", radius: 4, damage: 1 },
  rebound: {
    ...GUNFIRE,
    sheet: "bullet-hell/shot-lance",
    radius: 3,
    damage: 1,
    life: seconds(1),
    seeks: turning(80),
  },
  pinball: { ...GUNFIRE, sheet: "bullet-hell/shot-pinball", radius: 4, damage: 1 },
  drone: { sheet: "bullet-hell/shot-bolt", radius: 3, damage: 0.9, speed: perSecond(480) },
  missile: {
    sheet: "bullet-hell/shot-missile",
    radius: 3,
    damage: 2.4,
    speed: perSecond(230),
    life: seconds(2.5),
    splash: 26,
    seeks: turning(300),
  },
  hornet: {
    ...SLIGHT,
    sheet: "bullet-hell/shot-hornet",
    damage: 0.65,
    speed: perSecond(270),
    life: seconds(2.2),
    seeks: turning(420),
  },
  limpet: {
    sheet: "bullet-hell/shot-limpet",
    radius: 6,
    damage: 3.6,
    speed: perSecond(55),
    life: seconds(6),
    splash: 44,
    seeks: turning(200),
  },
  glaive: {
    sheet: "bullet-hell/shot-glaive",
    radius: 9,
    damage: 1.4,
    speed: perSecond(390),
    life: seconds(2.6),
  },
  star: { ...SLIGHT, sheet: "bullet-hell/shot-star", radius: 4, damage: 1.7, speed: perSecond(240) },
  rocket: {
    ...SLIGHT,
    sheet: "bullet-hell/shot-rocket",
    radius: 4,
    damage: 1.7,
    speed: perSecond(210),
    life: 28,
  },
  glitter: { ...SLIGHT, sheet: "bullet-hell/shot-glitter", damage: 0.75, speed: perSecond(150), life: 45 },
  ember: {
    ...SLIGHT,
    sheet: "bullet-hell/shot-ember",
    radius: 7,
    damage: 0.35,
    speed: perSecond(130),
    life: seconds(1.7),
    seeks: turning(110),
  },
  tail: {
    ...SLIGHT,
    sheet: "bullet-hell/shot-tail",
    radius: 7,
    damage: 0.5,
    speed: perSecond(170),
    life: seconds(1.7),
    seeks: turning(260),
  },
  dart: {
    ...SLIGHT,
    sheet: "bullet-hell/shot-dart",
    damage: 0.7,
    speed: perSecond(330),
    life: seconds(2),
    seeks: turning(500),
  },
};

export const SHOT_KINDS: readonly ShotKind[] = Object.values(SHOTS);

const MOST_SHOTS = 1024;
/** What a rank of Long barrel adds to a shot's speed, and one of Pierce to its damage. */
const LONG_BARREL_SPEED = 0.15;
const PIERCE_DAMAGE = 0.05;
const PINBALL_BOUNCES = 2;

export function createShots(capacity: number = MOST_SHOTS): Shots {
  return new BulletPool(SHOT_KINDS, "playerShots", capacity, COLUMNS);
}

export function shotSpeedOf(ship: Ship, { speed, isGunfire }: ShotKind): number {
  return isGunfire ? speed * (1 + LONG_BARREL_SPEED * rankOf(ship, "long-barrel")) : speed;
}

/** A shot starts at the very centre, so that it cannot skip an enemy at point-blank range. */
export function launch(
  { shots, ship }: Run,
  kind: ShotKind,
  from: Vector,
  angle: number,
  damage: number = kind.damage,
): void {
  const row = shots.launch(kind, from, angle, shotSpeedOf(ship, kind));
  if (row < 0) return;

  const pierce = kind.isGunfire ? rankOf(ship, "pierce") : 0;
  shots.extra.damage[row] = damage * powerOf(ship) * (1 + PIERCE_DAMAGE * pierce);
  shots.extra.pierces[row] = pierce;
  if (kind.isGunfire && !kind.isSlight)
    shots.extra.bounces[row] = has(ship, "pinball") ? PINBALL_BOUNCES : rankOf(ship, "ricochet");
}

/** So many shots, evenly all round, the first along the angle. */
export function launchRing(run: Run, kind: ShotKind, from: Vector, angle: number, count: number): void {
  for (let shot = 0; shot < count; shot++) launch(run, kind, from, angle + (shot * TURN) / count);
}
