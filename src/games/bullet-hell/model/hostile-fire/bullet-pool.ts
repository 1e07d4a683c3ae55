import { type BulletKind, BulletPool } from "#engine/model/bullet-pool";
import { BULLET_STYLES } from "../bullet-styles";

const COLUMNS = ["isGrazed", "isSteered", "age", "bend", "toSpeed", "sway", "fall", "volley"] as const;

/** `Shot`, in `volleys.ts`, explains the columns that steer. */
export type Bullets = BulletPool<BulletKind, (typeof COLUMNS)[number]>;

export const USUAL_CAPACITY = 4096;

export function createBullets(leastCapacity = 0): Bullets {
  return new BulletPool<BulletKind, (typeof COLUMNS)[number]>(
    Object.values(BULLET_STYLES),
    "enemyBullets",
    Math.max(USUAL_CAPACITY, leastCapacity),
    COLUMNS,
  );
}
