import { compound, disc, type Shape } from "#engine/physics/collider";

export interface EnemyKind {
  readonly sheet: string;
  /** Facing right. */
  readonly shape: Shape;
  readonly health: number;
  readonly points: number;
  readonly experience: number;
  /** In pixels a second. */
  readonly speed: number;
  /** The distance from the ship that it likes to keep, in pixels. */
  readonly range: number;
  /** In seconds, on Classic: the rest between attacks, and the warning before each. */
  readonly reload: number;
  readonly windUp: number;
  /** It draws a line along its aim as a warning, and so may attack from just off the screen. */
  readonly showsLine?: boolean;
  /** It has no nose to turn to the ship. */
  readonly isRound?: boolean;
}

/** Those that a sector's mix may hold. */
export const ENEMY_NAMES = [
  "dart",
  "trident",
  "weaver",
  "blinker",
  "rammer",
  "sniper",
  "urchin",
  "carrier",
  "mite",
  "trawler",
  "sapper",
  "mortar",
  "stalker",
  "glazier",
  "tug",
] as const;

/** Those that stand alone, each on a site of its own. */
export const FORT_NAMES = ["mill", "forge", "prism"] as const;
export type FortName = (typeof FORT_NAMES)[number];
export type EnemyName = (typeof ENEMY_NAMES)[number] | FortName;

/** A fort never moves, and its points are paid by its site. */
const FORT = {
  shape: disc(25),
  points: 0,
  experience: 10,
  speed: 0,
  range: 0,
  reload: 3,
  windUp: 0.6,
  isRound: true,
} as const;

export const ENEMY_KINDS: Readonly<Record<EnemyName, EnemyKind>> = {
  dart: {
    sheet: "bullet-hell/dart",
    shape: disc(9),
    health: 4,
    points: 100,
    experience: 1,
    speed: 85,
    range: 125,
    reload: 1.3,
    windUp: 0.3,
  },
  trident: {
    sheet: "bullet-hell/trident",
    shape: compound([0, -5, 8], [0, 5, 8]),
    health: 7,
    points: 200,
    experience: 2,
    speed: 55,
    range: 150,
    reload: 1.7,
    windUp: 0.4,
  },
  weaver: {
    sheet: "bullet-hell/weaver",
    shape: compound([1, 0, 9], [-1, -9, 6], [-1, 9, 6]),
    health: 10,
    points: 300,
    experience: 3,
    speed: 45,
    range: 165,
    reload: 2.2,
    windUp: 0.5,
  },
  blinker: {
    sheet: "bullet-hell/blinker",
    shape: disc(10),
    health: 6,
    points: 300,
    experience: 3,
    speed: 25,
    range: 130,
    reload: 1.8,
    windUp: 0.7,
    isRound: true,
  },
  rammer: {
    sheet: "bullet-hell/rammer",
    shape: compound([3, 0, 9], [-4, 0, 8]),
    health: 9,
    points: 250,
    experience: 2,
    speed: 70,
    range: 110,
    reload: 1.8,
    windUp: 0.9,
    showsLine: true,
  },
  sniper: {
    sheet: "bullet-hell/sniper",
    shape: compound([-5, 0, 9], [7, 0, 4]),
    health: 5,
    points: 300,
    experience: 3,
    speed: 50,
    range: 230,
    reload: 2.2,
    windUp: 1.3,
    showsLine: true,
  },
  urchin: {
    sheet: "bullet-hell/urchin",
    shape: disc(12),
    health: 14,
    points: 350,
    experience: 3,
    speed: 18,
    range: 90,
    reload: 2,
    windUp: 0.5,
    isRound: true,
  },
  carrier: {
    sheet: "bullet-hell/carrier",
    shape: compound([8, 0, 13], [-6, -9, 12], [-6, 9, 12]),
    health: 32,
    points: 800,
    experience: 6,
    speed: 26,
    range: 175,
    reload: 2.8,
    windUp: 0.6,
  },
  mite: {
    sheet: "bullet-hell/mite",
    shape: disc(6),
    health: 1,
    points: 30,
    experience: 1,
    speed: 100,
    range: 70,
    reload: 2.4,
    windUp: 0.4,
  },
  trawler: {
    sheet: "bullet-hell/trawler",
    shape: compound([0, 0, 9], [0, -10, 5], [0, 10, 5]),
    health: 7,
    points: 200,
    experience: 2,
    speed: 50,
    range: 160,
    reload: 2.6,
    windUp: 0.6,
  },
  sapper: {
    sheet: "bullet-hell/sapper",
    shape: disc(11),
    health: 7,
    points: 200,
    experience: 2,
    speed: 75,
    range: 115,
    reload: 2.4,
    windUp: 0.5,
  },
  mortar: {
    sheet: "bullet-hell/mortar",
    shape: disc(12),
    health: 10,
    points: 300,
    experience: 3,
    speed: 30,
    range: 190,
    reload: 2.8,
    windUp: 1.1,
    isRound: true,
  },
  stalker: {
    sheet: "bullet-hell/stalker",
    shape: disc(10),
    health: 6,
    points: 300,
    experience: 3,
    speed: 95,
    range: 105,
    reload: 2.2,
    windUp: 0.7,
  },
  glazier: {
    sheet: "bullet-hell/glazier",
    shape: disc(11),
    health: 9,
    points: 350,
    experience: 3,
    speed: 40,
    range: 175,
    reload: 4,
    windUp: 0.7,
    isRound: true,
  },
  tug: {
    sheet: "bullet-hell/tug",
    shape: compound([-3, 0, 11], [8, -7, 5], [8, 7, 5]),
    health: 13,
    points: 350,
    experience: 3,
    speed: 45,
    range: 165,
    reload: 2.6,
    windUp: 0.7,
  },
  mill: { ...FORT, sheet: "bullet-hell/mill", health: 210 },
  forge: { ...FORT, sheet: "bullet-hell/forge", health: 330 },
  prism: { ...FORT, sheet: "bullet-hell/prism", health: 440 },
};

export function isFort(name: string): name is FortName {
  return (FORT_NAMES as readonly string[]).includes(name);
}
