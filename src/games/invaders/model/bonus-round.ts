// Flights of harmless fireflies, which come after a wave whose golden UFO was shot down.

import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { ORIGIN } from "#engine/physics/vector";
import { restoreLife } from "./defence/lives";
import { FLOOR, MIDDLE } from "./field";
import { createAlien } from "./fleet/aliens";
import { type BonusRoute, launch } from "./fleet/flights";
import type { Invaders } from "./state";

export const FIREFLIES = 32;
/** So many hits win back a life, or else shields. */
export const BONUS_GOAL = 20;
const PERFECT_POINTS = 2000;

const FLIGHT_SIZE = 8;
const TICKS = { first: seconds(1.6), nextFlight: seconds(2.2), nextFirefly: 11, route: seconds(4) } as const;
/** For the result to be read. */
const RESULT_TICKS: number = seconds(2);

export interface BonusRound {
  hits: number;
  /** Ticks since the last firefly went. */
  resultAge: number;
}

export function startBonusRound(game: Invaders, route: BonusRoute): void {
  game.aliens = Array.from({ length: FIREFLIES }, (_, index) => {
    const flight = Math.floor(index / FLIGHT_SIZE);
    const wait = TICKS.first + flight * TICKS.nextFlight + (index % FLIGHT_SIZE) * TICKS.nextFirefly;
    const firefly = createAlien({ species: "firefly", slot: { ...ORIGIN } }, ORIGIN, game.tick);

    launch(firefly, game.block, { route, side: flight % 2 === 0 ? -1 : 1, ticks: TICKS.route, age: -wait });
    return firefly;
  });

  game.bonus = { hits: 0, resultAge: 0 };
  game.bonusDue = null;
  game.ufo = null;
  // Nobody marches or fires, no weapon wears, and no miss counts.
  game.truce = TICKS.first + (FIREFLIES / FLIGHT_SIZE) * TICKS.nextFlight + TICKS.route + RESULT_TICKS;
  emit(game, "bonus-began", { x: MIDDLE, y: FLOOR }, { amount: BONUS_GOAL });
}

/** One tick after the last firefly has gone. */
export function closeBonusRound(game: Invaders, bonus: BonusRound): void {
  if (bonus.resultAge++ === 0) awardPrizes(game, bonus);
  if (bonus.resultAge === RESULT_TICKS) game.bonus = null;
}

function awardPrizes(game: Invaders, { hits }: BonusRound): void {
  const points = hits === FIREFLIES ? PERFECT_POINTS : 0;
  let prize = "";
  if (hits >= BONUS_GOAL) prize = restoreLife(game) ? "life" : "shield";
  if (prize === "shield") for (const cannon of game.cannons) cannon.hasShield = true;

  game.score += points;
  emit(game, "bonus-ended", { x: MIDDLE, y: FLOOR }, { amount: hits, text: prize, points });
}
