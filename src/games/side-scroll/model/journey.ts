// The journey's levels in their order, and what sets the journey and the trials apart from a full run.

import type { Levels } from "#engine/model/mode";
import type { Options } from "#engine/model/setup";
import { isTrial } from "#engine/model/time-trial";
import type { World } from "#engine/model/world";
import { type Level, TUTORIAL } from "./level";
import type { Run } from "./run";

export const JOURNEY = "journey";

/** Each is also the name of the world's last level, which has its boss. */
export const WORLDS = ["lunar", "mars", "europa", "rift"] as const;
export type WorldName = (typeof WORLDS)[number];

/** A world's levels on the way to the next. Any may be missing from the folder. */
export function routeThrough(world: WorldName): string[] {
  return [`${world}-1`, `${world}-2`, `${world}-3`, world];
}

export function bSideOf(world: WorldName): string {
  return `${world}-b`;
}

export const ROUTE: readonly string[] = [TUTORIAL, ...WORLDS.flatMap(routeThrough)];

export function isOnMap(name: string): boolean {
  return ROUTE.includes(name) || WORLDS.map(bSideOf).includes(name);
}

/** A B-side leads nowhere. */
export function stopAfter(name: string, levels: Levels<Level>): string | undefined {
  if (!ROUTE.includes(name)) return undefined;
  return ROUTE.slice(ROUTE.indexOf(name) + 1).find((later) => levels.has(later));
}

export function isJourney(options: Options = {}): boolean {
  return options.variant === JOURNEY;
}

export function hasLives({ options }: World): boolean {
  return !isJourney(options) && !isTrial(options);
}

/** For looks alone. The option `relicsKept` has a bit for each relic that an earlier visit found. */
export function wasFoundBefore({ level, options }: Run, id: string): boolean {
  const index = level.relics.findIndex((relic) => relic.id === id);
  return index >= 0 && ((Number(options.relicsKept ?? 0) >> index) & 1) === 1;
}
