// A mirror alien hides behind its glass half of the time, and sends back whatever strikes that.

import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import type { Vector } from "#engine/physics/vector";
import { COLUMN_WIDTH, ROW_HEIGHT } from "../../field";
import { BULLETS, bulletSpeed, SHOTS, type ShotKind } from "../../projectiles";
import type { Invaders } from "../../state";
import type { Alien } from "../aliens";

const SPELL_TICKS: number = seconds(1.8);

/** Neighbours take turns. `age` is the block's. */
export function isMirrorShut({ species, slot, flight }: Alien, age: number): boolean {
  const turn = Math.floor(age / SPELL_TICKS) + slot.x / COLUMN_WIDTH + slot.y / ROW_HEIGHT;
  return species === "mirror" && flight === null && turn % 2 === 0;
}

/** Only a plain shot comes back, so that a weapon's hail does not. */
export function reflect(game: Invaders, at: Vector, kind: ShotKind): void {
  if (kind === SHOTS.bolt) game.bullets.fire(BULLETS.rebound, at.x, at.y, 0, bulletSpeed(game, "rebound"));
  emit(game, "reflected", at);
}
