import { type BulletKind, BulletPool } from "#engine/model/bullet-pool";
import { perSecond } from "#engine/model/units";
import type { Rules } from "./rules";
import type { Invaders } from "./state";

/** The cannon fires shots; the enemy fires bullets. */
interface Projectile extends BulletKind {
  readonly bunkerDamage: number;
}

export interface ShotKind extends Projectile {
  /** How many hits it counts as. */
  readonly strength: number;
  /** Flies on through aliens and bullets. */
  readonly pierces: boolean;
}

export type BulletName = keyof Rules["bulletSpeeds"];
export type Shots = BulletPool<ShotKind>;
export type Bullets = BulletPool<Projectile>;

export const SHOT_SPEED: number = perSecond(480);

export const SHOTS: Readonly<Record<"bolt" | "spark" | "lance", ShotKind>> = {
  bolt: { sheet: "invaders/bolt", radius: 2, bunkerDamage: 450, strength: 1, pierces: false },
  spark: { sheet: "invaders/spark", radius: 2, bunkerDamage: 450, strength: 1, pierces: false },
  lance: { sheet: "invaders/lance", radius: 3, bunkerDamage: 450, strength: 2, pierces: true },
};

export const BULLETS: Readonly<Record<BulletName, Projectile>> = {
  slower: { sheet: "invaders/bullet-slower", radius: 3, bunkerDamage: 200 },
  faster: { sheet: "invaders/bullet-faster", radius: 2, bunkerDamage: 300 },
  powerful: { sheet: "invaders/bullet-powerful", radius: 5, bunkerDamage: 900 },
  plasma: { sheet: "invaders/plasma", radius: 3, bunkerDamage: 200 },
};

export function createShots(): Shots {
  return new BulletPool(Object.values(SHOTS), "playerShots", 32);
}

export function createBullets(): Bullets {
  return new BulletPool(Object.values(BULLETS), "enemyBullets", 96);
}

/** In pixels a tick. */
export function bulletSpeed(game: Invaders, name: BulletName): number {
  return perSecond(game.rules.bulletSpeeds[name]) * game.tempo;
}

/** How many of a pool count towards its limit: all but those of one kind. */
export function countExcept<Kind extends Projectile>(pool: BulletPool<Kind>, exempt: Kind): number {
  let count = 0;
  for (let row = 0; row < pool.count; row++) if (pool.kindOf(row) !== exempt) count++;
  return count;
}

export function moveProjectiles({ shots, bullets }: Invaders): void {
  shots.move();
  bullets.move();
}
