import type { BulletKind } from "#engine/model/bullet-pool";

export interface HordeKind extends BulletKind {
  readonly name: HordeName;
  /** In hit points at the start of a run. The horde grows tougher by taking less of each blow. */
  readonly health: number;
  readonly points: number;
  /** In pixels a second. */
  readonly speed: number;
  /** The fraction of the way to its wanted velocity that it turns each tick. With none, it flies straight. */
  readonly grip: number;
  /** How far it veers to one side as it closes in: 1 is half a right angle. */
  readonly swerve: number;
  /** The distance from the ship that it likes to keep, in pixels. */
  readonly range: number;
  /** In seconds: the warning before an attack and, on Classic, the rest after it. Zero if it has none. */
  readonly windUp: number;
  readonly reload: number;
  /** In pixels: the length of its charge, if that is its attack. */
  readonly charge: number;
  /** It is too large for a band of the grid, and leaves a core. */
  readonly isElite: boolean;
}

type Row = Partial<HordeKind> & Pick<HordeKind, "sheet" | "radius" | "health" | "points" | "speed">;

export const ELITE_NAMES = ["matriarch", "bombard", "juggernaut"] as const;
export const HORDE_NAMES = ["gnat", "wasp", "husk", "spitter", "lancer", "pod", "locust"] as const;
export type HordeName = (typeof HORDE_NAMES)[number] | (typeof ELITE_NAMES)[number];

const ELITE = { radius: 13, points: 2000, isElite: true } as const;

const ROWS: Readonly<Record<HordeName, Row>> = {
  gnat: { sheet: "bullet-hell/gnat", radius: 4.5, health: 1, points: 5, speed: 38 },
  wasp: {
    sheet: "bullet-hell/wasp",
    radius: 4.5,
    health: 0.8,
    points: 10,
    speed: 88,
    grip: 0.03,
    swerve: 1.3,
  },
  husk: { sheet: "bullet-hell/husk", radius: 7, health: 4, points: 25, speed: 27 },
  spitter: {
    sheet: "bullet-hell/spitter",
    radius: 5.5,
    health: 2,
    points: 20,
    speed: 44,
    range: 150,
    windUp: 0.7,
    reload: 2.5,
  },
  lancer: {
    sheet: "bullet-hell/lancer",
    radius: 4.5,
    health: 2,
    points: 20,
    speed: 50,
    range: 130,
    windUp: 0.85,
    reload: 2.5,
    charge: 220,
  },
  pod: { sheet: "bullet-hell/pod", radius: 6.5, health: 2, points: 15, speed: 33 },
  locust: { sheet: "bullet-hell/locust", radius: 4.5, health: 1, points: 10, speed: 180, grip: 0 },
  matriarch: {
    ...ELITE,
    sheet: "bullet-hell/matriarch",
    health: 34,
    speed: 46,
    range: 130,
    windUp: 0.7,
    reload: 3,
  },
  bombard: {
    ...ELITE,
    sheet: "bullet-hell/bombard",
    health: 40,
    speed: 46,
    range: 145,
    windUp: 0.7,
    reload: 2,
  },
  juggernaut: {
    ...ELITE,
    sheet: "bullet-hell/juggernaut",
    health: 50,
    speed: 52,
    range: 100,
    windUp: 1,
    reload: 1.8,
    charge: 280,
  },
};

/** Every kind gets every field, in one order, so that the loops over the horde meet objects of one shape. */
function kindOf(name: HordeName): HordeKind {
  const { sheet, radius, health, points, speed, grip = 0.08, swerve = 0, range = 0 } = ROWS[name];
  const { windUp = 0, reload = 0, charge = 0, isElite = false } = ROWS[name];
  return { name, sheet, radius, health, points, speed, grip, swerve, range, windUp, reload, charge, isElite };
}

export const HORDE_KINDS: readonly HordeKind[] = [...HORDE_NAMES, ...ELITE_NAMES].map(kindOf);

export function hordeKind(name: HordeName): HordeKind {
  return HORDE_KINDS.find((kind) => kind.name === name) as HordeKind;
}
