// Of two cannons, the first to be hit only falls. Its partner can bring it back before a life is spent.

import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import type { Invaders } from "../state";
import { type Cannon, cannonBody, workingPartner } from "./cannon";
import { readyCannon, spendLife } from "./lives";

export const FALL_TICKS: number = seconds(5);
export const RESCUE_TICKS: number = seconds(0.8);
/** In pixels. */
export const RESCUE_REACH = 22;

const TICKS_PER_CHIME = 12;

export interface Fall {
  /** Until a life is spent. It stands still while the partner is at work, and the last life is never spent. */
  ticksLeft: number;
  /** The ticks that the partner has stood by. */
  progress: number;
}

export function tendFallen(game: Invaders): void {
  for (const cannon of game.cannons) if (cannon.fall) tend(game, cannon, cannon.fall);
}

function tend(game: Invaders, cannon: Cannon, fall: Fall): void {
  const partner = workingPartner(game, cannon);
  const isAttended = partner && Math.abs(partner.x - cannon.x) <= RESCUE_REACH;

  if (game.intermission !== null || game.bonus) readyCannon(game, cannon);
  else if (isAttended) mend(game, cannon, fall);
  else if (game.lives > 1 && --fall.ticksLeft === 0) {
    emit(game, "life-spent", cannonBody(cannon), { points: -spendLife(game), seat: cannon.seat });
    readyCannon(game, cannon);
  }
}

function mend(game: Invaders, cannon: Cannon, fall: Fall): void {
  if (fall.progress++ % TICKS_PER_CHIME === 0)
    emit(game, "rescue-advanced", cannonBody(cannon), { amount: fall.progress / RESCUE_TICKS });
  if (fall.progress < RESCUE_TICKS) return;

  game.record.rescues++;
  emit(game, "partner-rescued", cannonBody(cannon), { seat: cannon.seat });
  readyCannon(game, cannon);
}
