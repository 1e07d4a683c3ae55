// A shield bearer covers its neighbours. It covers nothing below itself, so there is always a way to it.

import { COLUMN_WIDTH, ROW_HEIGHT } from "../../field";
import type { Invaders } from "../../state";
import { type Alien, isAway } from "../aliens";

/** To each side, and upwards. */
const COVER = { x: 2 * COLUMN_WIDTH, y: 2 * ROW_HEIGHT } as const;

export function bearerOver({ aliens }: Invaders, alien: Alien): Alien | undefined {
  if (alien.species === "bearer" || isAway(alien)) return undefined;

  return aliens.find(({ species, slot, flight }) => {
    if (species !== "bearer" || flight) return false;
    const rise = slot.y - alien.slot.y;
    return rise >= 0 && rise <= COVER.y && Math.abs(slot.x - alien.slot.x) <= COVER.x;
  });
}

export function isCovered(game: Invaders, alien: Alien): boolean {
  return bearerOver(game, alien) !== undefined;
}
