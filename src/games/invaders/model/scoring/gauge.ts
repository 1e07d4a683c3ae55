// The gauge that kills fill. Full, it sets off overdrive, and drains for as long as there is something to shoot.

import { emit } from "#engine/model/world";
import { isWorking } from "../defence/cannon";
import { FLOOR, MIDDLE } from "../field";
import { weakSpotsOf } from "../mothership/guards";
import { burstAllBullets } from "../projectiles";
import type { Invaders } from "../state";

export const FULL_GAUGE = 480;

/** Each tick, so that a full gauge lasts four seconds. */
const DRAIN = 2;
/** A full gauge waits for at least so many aliens, or for a mothership. */
const WORTHY_CROWD = 6;
const HIT_STOP_TICKS = 8;

export interface Gauge {
  charge: number;
  isOverdrive: boolean;
}

export function chargeGauge({ gauge }: Invaders, amount: number): void {
  if (!gauge.isOverdrive) gauge.charge = Math.min(FULL_GAUGE, gauge.charge + amount);
}

export function runGauge(game: Invaders): void {
  const { gauge } = game;
  if (!gauge.isOverdrive && gauge.charge < FULL_GAUGE) return;
  const canFire = hasTargets(game) && game.cannons.some(isWorking);

  if (gauge.isOverdrive) {
    gauge.charge = Math.max(0, gauge.charge - DRAIN);
    gauge.isOverdrive = gauge.charge > 0 && canFire;
    if (!gauge.isOverdrive) emit(game, "overdrive-ended", { x: MIDDLE, y: FLOOR });
  } else if (canFire && game.truce === 0 && (game.mothership || game.aliens.length >= WORTHY_CROWD)) {
    gauge.isOverdrive = true;
    game.hitStop = HIT_STOP_TICKS;
    burstAllBullets(game);
    emit(game, "overdrive-began", { x: MIDDLE, y: FLOOR });
  }
}

/** Fireflies are only for sport. */
export function hasTargets(game: Invaders): boolean {
  return !game.bonus && (game.aliens.length > 0 || weakSpotsOf(game).length > 0);
}
