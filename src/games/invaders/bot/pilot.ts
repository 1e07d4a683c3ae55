import { hold, point } from "#engine/bot/bot-input";
import { riskOf } from "#engine/bot/dodge";
import { delayed } from "#engine/bot/reaction";
import type { UserAction } from "#engine/model/actions";
import type { Pilot } from "#engine/model/gameplay-model";
import { leastBy } from "#engine/model/least-by";
import { CANNON_SPEED, withinWalls } from "../model/defence/cannon";
import { CANNON_ROW } from "../model/field";
import type { Invaders } from "../model/state";
import { takeAim } from "./aim";
import { type Danger, spotDangers } from "./dangers";

/** A danger further off than this can wait. */
const HORIZON_TICKS = 50;
/** In pixels of detour: any risk outweighs the longest. */
const RISK_COST = 1_000_000;

/**
 * Plays with the pointer: it drives to the safe place nearest to its best shot. With `reactionTicks`, it
 * learns of each danger that much later; the march it keeps up with, as a person does with a rhythm.
 */
export function invadersPilot(reactionTicks = 0): Pilot<Invaders> {
  const see = delayed<Danger[]>(reactionTicks);

  return (game: Invaders): UserAction[] => {
    const dangers = (see(spotDangers(game)) ?? [])
      .map((seen) => ({
        ...seen,
        arrives: seen.arrives - reactionTicks,
        passes: seen.passes - reactionTicks,
      }))
      .filter(({ arrives }) => arrives < HORIZON_TICKS);

    const aim = takeAim(game);
    const x = Math.round(safePlaceNear(aim.x, game.cannons[0].x, dangers));
    const steering = x === game.seats[0].pointer.x ? [] : [point(0, { x, y: CANNON_ROW })];
    return [...steering, ...hold(game, 0, aim.isOnTarget ? ["fire"] : [])];
  };
}

function safePlaceNear(wish: number, x: number, dangers: readonly Danger[]): number {
  const edges = dangers.flatMap((danger) => [-1, 1].map((side) => danger.x + side * (danger.clearance + 1)));
  const costOf = (place: number): number =>
    dangers.reduce(
      (cost, danger) =>
        cost + RISK_COST * riskOf({ x, speed: CANNON_SPEED, clearance: danger.clearance }, place, [danger]),
      Math.abs(place - wish),
    );

  return leastBy([wish, x, ...edges].map(withinWalls), costOf);
}
