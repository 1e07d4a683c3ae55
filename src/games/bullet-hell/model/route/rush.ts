import type { Levels } from "#engine/model/mode";
import { seconds } from "#engine/model/units";
import type { BossName } from "../bosses";
import { grantLevel } from "../player/experience";
import type { Run } from "../run";
import type { SectorTable } from "../sector/sector-table";
import type { Leg, NamedSector } from "./route";

/** The value of the `variant` option. */
export const RUSH = "rush";

export const RUSH_ORDER: readonly BossName[] = [
  "orrery",
  "foundry",
  "medusa",
  "moth",
  "leviathan",
  "professor",
  "eidolon",
];

/** With no hunt to earn them in, levels are given: so many before the first boss, and before each of the others. */
export const RUSH_LEVELS = { first: 3, between: 2 } as const;
const BREATHER: number = seconds(0.6);

/** Each boss is met under the sky of its own sector, or else of the last. */
export function rushLegs(levels: Levels<SectorTable>): Leg[] {
  const sectors = [...levels];
  return RUSH_ORDER.map((name) => [
    sectors.find(([, { boss }]) => boss === name) ?? (sectors.at(-1) as NamedSector),
  ]);
}

/** The upgrades are chosen in an empty arena, before the next boss comes. */
export function takeBreather({ route }: Run): void {
  route.breather = BREATHER;
}

/** Each level costs more than the last, so the experience is that of the levels to come. */
export function grantLevels({ ship }: Run, count: number): void {
  for (let ahead = 0; ahead < count; ahead++) {
    const later = { ...ship, level: ship.level + ahead };
    grantLevel(later);
    ship.experience = later.experience;
  }
}
