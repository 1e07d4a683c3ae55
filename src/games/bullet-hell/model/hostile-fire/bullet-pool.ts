import { type BulletKind, BulletPool } from "#engine/model/bullet-pool";
import { BULLET_STYLES } from "../bullet-styles";

const COLUMNS = ["isGrazed", "isSteered", "age", "bend", "toSpeed", "sway", "fall", "volley"] as const;

/** `Shot`, in `volleys.ts`, explains the columns that steer. */
export type Bullets = BulletPool<BulletKind, (typeof COLUMNS)[number]>;

const USUAL_CAPACITY = 4096;
/** The most that `&stress` may ask for. */
export const MOST_BULLETS = 100_000;

export function createBullets(stress: number): Bullets {
  return new BulletPool<BulletKind, (typeof COLUMNS)[number]>(
    Object.values(BULLET_STYLES),
    "enemyBullets",
    Math.max(USUAL_CAPACITY, stress),
    COLUMNS,
  );
}
