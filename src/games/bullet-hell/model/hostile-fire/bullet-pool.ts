import { type BulletKind, BulletPool } from "#engine/model/bullet-pool";
import { BULLET_STYLES, type BulletStyle, FAINT_STYLES } from "../bullet-styles";

const COLUMNS = [
  "isGrazed",
  "isSteered",
  "age",
  "bend",
  "toSpeed",
  "sway",
  "fall",
  "volley",
  "look",
  "faintTimer",
] as const;

/** `Shot`, in `volleys.ts`, explains the columns that steer. `look` is a bullet's kind while it is not faint. */
export type Bullets = BulletPool<BulletKind, (typeof COLUMNS)[number]>;

export const USUAL_CAPACITY = 8192;

const KINDS: readonly BulletKind[] = [...Object.values(BULLET_STYLES), ...FAINT_STYLES];
/** For each kind, the index of the least faint one that covers it. */
const FAINT_KINDS: readonly number[] = KINDS.map(({ radius }) =>
  KINDS.findIndex((kind) => kind.isHarmless && kind.radius >= radius),
);

export function createBullets(leastCapacity = 0): Bullets {
  return new BulletPool<BulletKind, (typeof COLUMNS)[number]>(
    KINDS,
    "enemyBullets",
    Math.max(USUAL_CAPACITY, leastCapacity),
    COLUMNS,
  );
}

/** The dev server runs an edited attack without checking its types. */
export function kindNamed(look: BulletStyle): BulletKind {
  if (!(look in BULLET_STYLES))
    throw new RangeError(`No bullet has the look "${look}": see bullet-styles.ts`);
  return BULLET_STYLES[look];
}

/** A faint bullet is a grey outline, which neither hurts nor grazes. */
export function setFaint(bullets: Bullets, row: number, isFaint: boolean): void {
  const look = bullets.extra.look[row] as number;
  bullets.kind[row] = isFaint ? (FAINT_KINDS[look] as number) : look;
}
