import { type BulletKind, BulletPool } from "#engine/model/bullet-pool";
import { perSecond } from "#engine/model/units";
import { emit } from "#engine/model/world";
import type { Cannon } from "./defence/cannon";
import type { Rules } from "./rules";
import type { Invaders } from "./state";

/** The cannon fires shots; the enemy fires bullets. */
export interface ShotKind extends BulletKind {
  readonly bunkerDamage: number;
  /** How many hits it counts as. */
  readonly strength: number;
  /** Flies on through aliens and bullets. */
  readonly pierces?: boolean;
  /** Flies over bunkers, and is stopped by no alien's shield or mirror. */
  readonly isUnstoppable?: boolean;
}

interface EnemyBullet extends BulletKind {
  readonly bunkerDamage: number;
  /** Which of the difficulty's speeds it has. */
  readonly pace: keyof Rules["bulletSpeeds"];
  /** It counts towards the limit on bullets in flight. */
  readonly isLimited?: boolean;
}

export type ShotName = "bolt" | "dart" | "spark" | "lance" | "seeker" | "flare" | "nova";
export type BulletName = EnemyBullet["pace"] | "needle" | "rebound" | "shard";
export type Shots = BulletPool<ShotKind, "seat">;
export type Bullets = BulletPool<EnemyBullet>;

/** Only the bolt, the plain shot, is limited in number and can miss. */
export const SHOTS: Readonly<Record<ShotName, ShotKind>> = {
  bolt: { sheet: "invaders/bolt", radius: 2, bunkerDamage: 450, strength: 1 },
  dart: { sheet: "invaders/dart", radius: 2, bunkerDamage: 450, strength: 1 },
  spark: { sheet: "invaders/spark", radius: 2, bunkerDamage: 450, strength: 1 },
  lance: { sheet: "invaders/lance", radius: 3, bunkerDamage: 450, strength: 2, pierces: true },
  seeker: { sheet: "invaders/seeker", radius: 3, bunkerDamage: 450, strength: 1 },
  flare: { sheet: "invaders/flare", radius: 4, bunkerDamage: 0, strength: 1, isUnstoppable: true },
  nova: { sheet: "invaders/nova", radius: 6, bunkerDamage: 0, strength: 4, isUnstoppable: true },
};

export const BULLETS: Readonly<Record<BulletName, EnemyBullet>> = {
  slower: { sheet: "invaders/bullet-slower", radius: 3, bunkerDamage: 200, pace: "slower", isLimited: true },
  faster: { sheet: "invaders/bullet-faster", radius: 2, bunkerDamage: 300, pace: "faster", isLimited: true },
  powerful: {
    sheet: "invaders/bullet-powerful",
    radius: 5,
    bunkerDamage: 900,
    pace: "powerful",
    isLimited: true,
  },
  plasma: { sheet: "invaders/plasma", radius: 3, bunkerDamage: 200, pace: "plasma" },
  needle: { sheet: "invaders/needle", radius: 2, bunkerDamage: 900, pace: "faster" },
  rebound: { sheet: "invaders/rebound", radius: 2, bunkerDamage: 450, pace: "slower" },
  shard: { sheet: "invaders/shard", radius: 3, bunkerDamage: 300, pace: "powerful" },
};

export function createShots(): Shots {
  return new BulletPool(Object.values(SHOTS), "playerShots", 96, ["seat"]);
}

export function createBullets(): Bullets {
  return new BulletPool(Object.values(BULLETS), "enemyBullets", 96);
}

/** In pixels a tick. A wave does not slow plasma, or one attack's would still be falling during the next. */
export function bulletSpeed({ rules, tempo, wave }: Invaders, name: BulletName): number {
  const scale = name === "plasma" ? Math.max(1, wave.bulletSpeed / 100) : wave.bulletSpeed / 100;
  return perSecond(rules.bulletSpeeds[BULLETS[name].pace]) * tempo * scale;
}

/** In pixels a tick. */
export function shotSpeed({ rules }: Invaders): number {
  return perSecond(rules.shotSpeed);
}

/** The rows of a pool that are in flight. */
export function rowsOf({ count }: Shots | Bullets): number[] {
  return Array.from({ length: count }, (_, row) => row);
}

export function shooterOf({ shots, cannons }: Invaders, row: number): Cannon {
  return cannons[shots.extra.seat[row] as number] as Cannon;
}

export function moveProjectiles({ shots, bullets }: Invaders): void {
  shots.move();
  bullets.move();
}

export function burstAllBullets(game: Invaders): void {
  const { bullets } = game;
  for (let row = 0; row < bullets.count; row++) emit(game, "clash", bullets.circleOf(row));
  bullets.clear();
}
