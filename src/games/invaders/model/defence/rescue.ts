// Of two cannons, the first to be hit only falls. Its partner can bring it back before a life is spent.

import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import type { Invaders } from "../state";
import { type Cannon, cannonBody, workingPartner } from "./cannon";
import { readyCannon, spendLife, wreckCannons } from "./lives";

/** In pixels. */
export const RESCUE_REACH = 22;

/** Each rescue takes longer than the last, or two cannons would hardly ever lose a life. */
const RESCUE_TICKS = { first: seconds(0.8), more: seconds(1.2), most: seconds(4.4) } as const;
const TICKS_PER_CHIME = 12;

export interface Fall {
  /** Until a life is spent. */
  ticksLeft: number;
  /** The ticks that the partner has stood by. */
  progress: number;
}

/** From 0 to 1. */
export function rescueFraction(game: Invaders, { progress }: Fall): number {
  return progress / rescueTicks(game);
}

export function canBeRescued(game: Invaders, { progress, ticksLeft }: Fall): boolean {
  return progress + ticksLeft >= rescueTicks(game);
}

function rescueTicks({ record }: Invaders): number {
  const { first, more, most } = RESCUE_TICKS;
  return Math.min(most, first + more * record.rescues);
}

export function tendFallen(game: Invaders): void {
  for (const cannon of game.cannons) if (cannon.fall) tend(game, cannon, cannon.fall);
}

function tend(game: Invaders, cannon: Cannon, fall: Fall): void {
  const partner = workingPartner(game, cannon);
  const isAttended = partner && Math.abs(partner.x - cannon.x) <= RESCUE_REACH;

  if (game.intermission !== null || game.bonus || game.mothership?.hull === 0) readyCannon(game, cannon);
  else if (isAttended) mend(game, cannon, fall);

  if (cannon.fall === null || --fall.ticksLeft > 0) return;

  if (game.lives === 1) wreckCannons(game, cannon, -spendLife(game));
  else {
    emit(game, "life-spent", cannonBody(cannon), { points: -spendLife(game), seat: cannon.seat });
    readyCannon(game, cannon);
  }
}

function mend(game: Invaders, cannon: Cannon, fall: Fall): void {
  if (fall.progress++ % TICKS_PER_CHIME === 0)
    emit(game, "rescue-advanced", cannonBody(cannon), { amount: rescueFraction(game, fall) });
  if (rescueFraction(game, fall) < 1) return;

  game.record.rescues++;
  emit(game, "partner-rescued", cannonBody(cannon), { seat: cannon.seat });
  readyCannon(game, cannon);
}
