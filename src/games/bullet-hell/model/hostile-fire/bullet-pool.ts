import { type BulletKind, BulletPool } from "#engine/model/bullet-pool";
import { seconds } from "#engine/model/units";
import { BULLET_STYLES, type BulletStyle, FAINT_STYLES, type FaintStyle } from "../bullet-styles";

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
export type Bullets = BulletPool<FaintStyle, (typeof COLUMNS)[number]>;

export const USUAL_CAPACITY = 8192;

const KINDS: readonly FaintStyle[] = [...Object.values(BULLET_STYLES), ...FAINT_STYLES];
/** A faint bullet turns pink this long before it can hurt. */
export const WAKING_TICKS: number = seconds(0.5);
const FAINT_KINDS: readonly number[] = outlinesOf(false);
const WAKING_KINDS: readonly number[] = outlinesOf(true);

/** For each kind, the index of the least outline that covers it. */
function outlinesOf(isWaking: boolean): number[] {
  return KINDS.map(({ radius }) =>
    KINDS.findIndex((kind) => kind.isWaking === isWaking && kind.radius >= radius),
  );
}

export function createBullets(leastCapacity = 0): Bullets {
  return new BulletPool<FaintStyle, (typeof COLUMNS)[number]>(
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

/** For so many ticks a bullet is only an outline, which neither hurts nor grazes. Zero makes it real. */
export function setFaint(bullets: Bullets, row: number, ticks: number): void {
  const look = bullets.extra.look[row] as number;
  const outlines = ticks > WAKING_TICKS ? FAINT_KINDS : WAKING_KINDS;
  bullets.extra.faintTimer[row] = ticks;
  bullets.kind[row] = ticks > 0 ? (outlines[look] as number) : look;
}
