// The Logbook's figures for the enemy.

import type { MothershipClass } from "./model/mothership/designs";

/** Set once a species has been shot, or a mothership has come. */
export function metId(name: string): string {
  return `met/${name}`;
}

export function felledId(shipClass: MothershipClass): string {
  return `felled/${shipClass}`;
}
