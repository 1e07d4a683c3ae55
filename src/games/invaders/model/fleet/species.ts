import { compound, disc, type Shape } from "#engine/physics/collider";
import type { Weapon } from "../defence/weapons";

export type Species =
  | "squid"
  | "crab"
  | "octopus"
  | "armoured"
  | "diver"
  | "bearer"
  | "splitter"
  | "mite"
  | "mirror"
  | "bomb"
  | "healer"
  | "sniper"
  | "firefly";

interface Traits {
  /** Its look with one hit left, with two, and so on. A new alien starts on the last. */
  readonly sheets: readonly string[];
  readonly points: number;
  readonly shape: Shape;
  /** What a run of its colour drops. */
  readonly weapon?: Weapon;
  readonly dives?: boolean;
}

const ROUND: Shape = compound([-2, 0, 8], [2, 0, 8]);

/** Those with a habit of their own have a file in `habits/`. */
export const SPECIES: Readonly<Record<Species, Traits>> = {
  squid: { sheets: ["invaders/squid"], points: 30, shape: disc(7), weapon: "rapid" },
  crab: {
    sheets: ["invaders/crab"],
    points: 20,
    shape: compound([-3, 0, 6.5], [3, 0, 6.5]),
    weapon: "spread",
  },
  octopus: {
    sheets: ["invaders/octopus"],
    points: 10,
    shape: compound([-3, 0, 8], [3, 0, 8]),
    weapon: "lance",
  },
  armoured: { sheets: ["invaders/armoured-bare", "invaders/armoured"], points: 40, shape: ROUND },
  diver: {
    sheets: ["invaders/diver"],
    points: 50,
    shape: compound([0, 1, 6], [-6, -2, 4], [6, -2, 4]),
    weapon: "seeker",
    dives: true,
  },
  bearer: { sheets: ["invaders/bearer"], points: 80, shape: ROUND },
  splitter: { sheets: ["invaders/splitter"], points: 30, shape: ROUND },
  mite: { sheets: ["invaders/mite"], points: 20, shape: disc(6), dives: true },
  mirror: { sheets: ["invaders/mirror"], points: 60, shape: ROUND },
  bomb: { sheets: ["invaders/bomb"], points: 20, shape: disc(9) },
  healer: { sheets: ["invaders/healer"], points: 100, shape: ROUND },
  sniper: { sheets: ["invaders/sniper"], points: 70, shape: disc(8) },
  firefly: { sheets: ["invaders/firefly"], points: 20, shape: disc(9) },
};

/** A new alien's look. */
export function speciesSheet(species: Species): string {
  return SPECIES[species].sheets.at(-1) as string;
}
