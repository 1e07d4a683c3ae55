// How the match heats up with the hit count.

import { lerp } from "#engine/physics/vector";
import type { Duel } from "./state";

export const HITS_PER_QUICKENING = 50;
export const LAST_QUICKENING_HITS = 250;
const FIERCEST_FIRE_HITS = 100;
/** Later flips score nothing, so stalling does not pay. */
export const LAST_SCORING_HIT = 400;

const FIRST_STEP_MS = 1000;
const MS_OFF_PER_QUICKENING = 160;
export const POINTS_PER_FLIP = 10;

export function quickenings({ hits }: Duel): number {
  return Math.floor(Math.min(hits, LAST_QUICKENING_HITS) / HITS_PER_QUICKENING);
}

export function stepsPerSecond(duel: Duel): number {
  return 1000 / (FIRST_STEP_MS - MS_OFF_PER_QUICKENING * quickenings(duel));
}

export function shotsPerSecond({ hits, level }: Duel): number {
  return lerp(level.fire[0], level.fire[1], Math.min(1, hits / FIERCEST_FIRE_HITS));
}

/** That of the next flip. */
export function multiplier(duel: Duel): number {
  return duel.hits < LAST_SCORING_HIT ? 1 + quickenings(duel) : 0;
}

export function flipPoints(duel: Duel): number {
  return POINTS_PER_FLIP * multiplier(duel);
}
