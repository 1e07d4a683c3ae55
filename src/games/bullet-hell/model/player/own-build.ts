// A build of the player's own, for Practice. It is written as one name for each rank, in the order of fitting.

import { addRank, hasRoomFor, readyEvolutions } from "./build";
import type { Ship } from "./ship";
import { PART_NAMES } from "./upgrades";

/** The option that holds one, as in `arc.arc.homing`. */
export const OWN_BUILD = "upgrades";

export function writeBuild({ upgrades }: Ship): string {
  return Object.entries(upgrades)
    .flatMap(([name, rank]) => Array<string>(rank).fill(name))
    .join(".");
}

/** Leaves out whatever a run could not have taken at that point. */
export function fitBuild(ship: Ship, build: string): Ship {
  for (const word of build.split(".")) {
    const open = [...PART_NAMES.filter((part) => hasRoomFor(ship, part)), ...readyEvolutions(ship)];
    const name = open.find((candidate) => candidate === word);
    if (name) addRank(ship, name);
  }
  return ship;
}
