// The scene after the last wave, in which the worlds are freed one by one, from the rift home to the Moon.

import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { fromMiddle, type Vector } from "#engine/physics/vector";
import { endGame } from "./defence/lives";
import { MIDDLE } from "./field";
import type { Invaders } from "./state";
import { WORLDS } from "./wave";

/** For each life that is left at the end. */
export const POINTS_PER_LIFE = 5000;
export const TICKS_PER_WORLD: number = seconds(1.4);

const FINALE_TICKS: number = seconds(10.5);
const WORLD_PITCH = 136;
const WORLD_ROW = 128;

/** Where a world hangs in the sky, by its place in `WORLDS`. */
export function worldSpot(place: number): Vector {
  return { x: MIDDLE + fromMiddle(place, WORLDS.length) * WORLD_PITCH, y: WORLD_ROW };
}

export function freedAt(place: number): number {
  return (WORLDS.length - place) * TICKS_PER_WORLD;
}

export function playFinale(game: Invaders): void {
  const age = ++game.finaleAge;
  const place = WORLDS.findIndex((_, index) => freedAt(index) === age);

  if (place >= 0) emit(game, "world-freed", worldSpot(place), { amount: place });
  if (age === FINALE_TICKS) endGame(game, 0);
}
