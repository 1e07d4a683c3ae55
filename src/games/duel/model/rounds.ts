// A round is a countdown, a fight, and the aftermath of the lost life that ends it.

import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { allBlasts } from "./blast-kinds";
import { CENTRE } from "./field";
import { createGrid } from "./grid";
import { movePlayers } from "./ships";
import type { Duel } from "./state";
import { variantsOf } from "./variants/variants";

export const COUNT_FROM = 3;
export const COUNT_TICKS: number = seconds(0.7);
export const AFTERMATH_TICKS: number = seconds(1.2);

/** The hit count and the scores carry over. Each round has its own seed, so that a reload can repeat it. */
export function startRound(duel: Duel): void {
  const match = duel.set ? `, match ${duel.set.match}` : "";
  duel.random.reseed(`${duel.setup.seed}${match}, round ${duel.round}`);
  duel.grid = createGrid(duel.level);
  for (const ship of duel.ships) {
    ship.x = CENTRE.x;
    ship.wreck = null;
  }
  for (const variant of variantsOf(duel)) variant.startRound?.(duel);
  halt(duel, "countdown");
}

export function endRound(duel: Duel): void {
  halt(duel, "aftermath");
}

/** The ships may take up their places, but nothing fires yet. */
export function countDown(duel: Duel): void {
  movePlayers(duel);

  const count = COUNT_FROM - duel.phaseAge / COUNT_TICKS;
  if (count === 0) {
    enter(duel, "fight");
    emit(duel, "fight", CENTRE);
  } else if (Number.isInteger(count)) emit(duel, "count", CENTRE, { amount: count });
}

export function startNextRound(duel: Duel): void {
  duel.round++;
  startRound(duel);
}

function halt(duel: Duel, phase: Duel["phase"]): void {
  for (const pool of allBlasts(duel)) pool.clear();
  for (const ship of duel.ships) {
    ship.vx = 0;
    ship.recoilTimer = 0;
  }
  enter(duel, phase);
}

export function enter(duel: Duel, phase: Duel["phase"]): void {
  duel.phase = phase;
  duel.phaseAge = -1;
}
