import type { Levels } from "#engine/model/mode";
import { BOSSES, type BossName } from "../bosses";
import type { Run } from "../run";
import type { SectorTable } from "../sector/sector-table";
import type { Fork } from "./fork";
import { RUSH_ORDER } from "./rush";
import type { SealsOutlook } from "./seals";

/** A sector, and the name of its level. */
export type NamedSector = readonly [name: string, table: SectorTable];

/** One step of a run: a sector alone, or a pair to choose from. */
export type Leg = readonly [NamedSector] | readonly [NamedSector, NamedSector];

/** The ways through a run. `run.sectors` has the sector taken on each leg, or the first of a pair still to come. */
export interface Route {
  legs: readonly Leg[];
  /** The leg on which the run began. */
  readonly firstLeg: number;
  /** Each leg is only a boss, and its sector only lends the sky. */
  readonly isRush: boolean;
  fork: Fork | null;
  /** Ticks left before a rush's next boss. */
  breather: number;
  /** As the player was last told. */
  seals: SealsOutlook;
  /** The run is won already, and the last boss is being fought. */
  isFinale: boolean;
}

/** In the order of their names. A sector whose partner is missing, or has a partner already, stands alone. */
export function legsOf(levels: Levels<SectorTable>): Leg[] {
  const partners = new Map<string, NamedSector>();
  for (const [name, table] of levels) {
    if (table.pair !== null && levels.get(table.pair)?.pair === null && !partners.has(table.pair))
      partners.set(table.pair, [name, table]);
  }

  const seconds = new Set([...partners.values()].map(([name]) => name));
  return [...levels]
    .filter(([name]) => !seconds.has(name))
    .map((first): Leg => {
      const second = partners.get(first[0]);
      return second ? [first, second] : [first];
    });
}

/** On each leg, the sector that is named, or else the first. */
export function sectorsAlong(legs: readonly Leg[], names: readonly (string | null)[]): NamedSector[] {
  return legs.map((leg) => leg.find(([name]) => names.includes(name)) ?? leg[0]);
}

/** The leg that has a named sector. If that has gone, the nearest to the place that it had. */
export function legWith(legs: readonly Leg[], name: string | null, formerPlace = 0): number {
  const place = legs.findIndex((leg) => leg.some(([own]) => own === name));
  return place >= 0 ? place : Math.min(formerPlace, legs.length - 1);
}

export function currentLeg({ route, sectorIndex }: Run): Leg {
  return route.legs[sectorIndex] as Leg;
}

export function bossOfLeg({ route, sectors }: Run, leg: number): BossName {
  return route.isRush ? (RUSH_ORDER[leg] as BossName) : (sectors[leg] as NamedSector)[1].boss;
}

export function isLastLeg({ options, sectorIndex, sectors }: Run): boolean {
  return Boolean(options.singleLevel) || sectorIndex === sectors.length - 1;
}

/** Each sector has a random stream of its own, so a seed gives it the same map by any route, however played. */
export function sectorSeed(run: Run): string {
  const { setup, sectors, sectorIndex } = run;
  const isSecond = currentLeg(run)[1]?.[0] === sectors[sectorIndex]?.[0];
  return `${setup.seed}/${sectorIndex}${isSecond ? "b" : ""}`;
}

/** The legs that have been finished since the run began. */
export function legsCleared(run: Run): number {
  const { route, sectorIndex, ending, fight } = run;
  const isBeaten = fight !== null && fight.index >= fight.attacks.length;
  return (
    Math.max(0, sectorIndex - route.firstLeg) + Number(ending?.winner === 0 || route.isFinale || isBeaten)
  );
}

/** The sectors that were entered and the last boss, or in a rush the bosses that were met. */
export function routeSoFar(run: Run): string[] {
  const { route, sectors, sectorIndex, hunt, fight } = run;
  const entered = sectors.slice(route.firstLeg, sectorIndex + Number(Boolean(hunt ?? fight)));
  if (route.isRush) return entered.map((_, leg) => BOSSES[bossOfLeg(run, route.firstLeg + leg)].title);
  return [
    ...entered.map(([, { name }]) => name),
    ...(route.isFinale && fight ? [BOSSES[fight.boss.name].title] : []),
  ];
}
