// The levels as stops on the star map, and how far a player has come along them.

import { levelsOf } from "#content/levels";
import type { Figures } from "#games/logbook-figures";
import type { Progress } from "#games/presentation";
import { sideScroll } from "./game";
import { hasCleared, medalWon, relicsKept } from "./level-record";
import { PLACES } from "./model/campaign";
import { bSideOf, routeThrough, WORLDS, type WorldName } from "./model/journey";
import { type Level, TUTORIAL } from "./model/level";
import { trialRecordOf } from "./trial/medals";

/** The part of a world's other relics that opens its B-side. */
const B_SIDE_PRICE = 3 / 4;

/** What a stop is called within its world, in the order of `routeThrough` and then the B-side. */
export const SLOTS = ["1", "2", "3", "boss", "B-side"] as const;

export interface Stop {
  readonly name: string;
  readonly level: Level;
  /** The tutorial has none. */
  readonly world: WorldName | undefined;
  readonly slot: (typeof SLOTS)[number] | "tutorial";
}

/** In the order that they are walked, each B-side after its world. Missing levels are left out. */
export function allStops(): Stop[] {
  const levels = levelsOf(sideScroll);
  const stop = (name: string, world: Stop["world"], slot: Stop["slot"]): Stop[] => {
    const level = levels.get(name);
    return level ? [{ name, level, world, slot }] : [];
  };
  const through = (world: WorldName): Stop[] =>
    [...routeThrough(world), bSideOf(world)].flatMap((name, at) =>
      stop(name, world, SLOTS[at] as Stop["slot"]),
    );

  return [...stop(TUTORIAL, undefined, "tutorial"), ...WORLDS.flatMap(through)];
}

export function isBSide({ slot }: Stop): boolean {
  return slot === "B-side";
}

/** As "Mars 2". */
export function captionOf({ world, slot }: Stop): string {
  return world ? `${PLACES.get(world)} ${slot}` : "Tutorial";
}

export function countCleared(stops: readonly Stop[], figures: Figures): number {
  return stops.filter(({ name }) => hasCleared(name, figures)).length;
}

export function timedStops(): Stop[] {
  return allStops().filter(({ name }) => trialRecordOf(name));
}

export function countGold(figures: Figures): number {
  return timedStops().filter(({ name }) => medalWon(name, figures) === "gold").length;
}

/** Whether each relic of these stops has been found. */
function relicsAmong(stops: readonly Stop[], figures: Figures): boolean[] {
  return stops.flatMap(({ name, level }) => relicsKept(name, level, figures));
}

/** How many more of its relics a world's B-side asks for. */
export function relicsWanted(world: Stop["world"], stops: readonly Stop[], figures: Figures): number {
  const relics = relicsAmong(
    stops.filter((stop) => stop.world === world && !isBSide(stop)),
    figures,
  );
  return Math.max(0, Math.ceil(relics.length * B_SIDE_PRICE) - relics.filter(Boolean).length);
}

/** All up to the farthest that was ever reached, by a full run too. The tutorial need not be played. */
export function openStops(stops: readonly Stop[], progress: Progress, figures: Figures): Stop[] {
  const route = stops.filter((stop) => !isBSide(stop));
  const farthest = Math.max(
    route.findIndex(({ world }) => world),
    route.findLastIndex(({ name }) => progress.has(name)),
    route.findLastIndex(({ name }) => hasCleared(name, figures)) + 1,
  );

  return stops.filter((stop) =>
    isBSide(stop)
      ? progress.has(stop.name) || relicsWanted(stop.world, stops, figures) === 0
      : route.indexOf(stop) <= farthest,
  );
}

/** Of the open stops, the one to play next: the first after the last that was cleared, or else any that is left. */
export function nextStop(open: readonly Stop[], figures: Figures): Stop | undefined {
  const isLeft = ({ name }: Stop): boolean => !hasCleared(name, figures);
  const route = open.filter((stop) => !isBSide(stop));
  const onward = route[route.findLastIndex((stop) => !isLeft(stop)) + 1];
  return onward ?? open.find((stop) => stop.world && isLeft(stop)) ?? route.at(-1);
}
