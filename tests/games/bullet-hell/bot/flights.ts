import { bulletHell } from "#games/bullet-hell/game";
import { isInView } from "#games/bullet-hell/model/camera";
import { gameWithReaction, HALF_AN_HOUR } from "../../../engine/bot/trials";
import { botGame, countOf } from "../../../play";
import { hitsIn } from "../model/runs";

/** Each ship has its own. */
const BOMB_EVENTS = ["bomb", "wildfire", "reversal"];

/** Lets the autopilot play to the end, or until `isEnough`, and sums up how it went. `minutes` leaves out cards. */
export function flight(changes, reactionTicks = 0, isEnough = () => false) {
  return playOut(gameWithReaction(bulletHell, changes, reactionTicks), isEnough);
}

/** It stops at the last boss, which cannot take a win away. */
export function firstFlight(changes) {
  return playOut(botGame(bulletHell, "newcomer", changes), ({ route }) => route.isFinale);
}

function playOut(model, isEnough) {
  const summary = { model, hits: 0, bombs: 0, longestLull: 0, minutes: 0 };
  let lull = 0;

  while (model.checkWinner() === null && model.state.tick < HALF_AN_HOUR && !isEnough(model.state)) {
    const events = model.step();
    summary.hits += hitsIn(events);
    for (const bomb of BOMB_EVENTS) summary.bombs += countOf(events, bomb);

    const { hunt, space, ship, tick, waitedTicks } = model.state;
    summary.minutes = (tick - waitedTicks) / 3600;
    lull = hunt && !space.enemies.around(ship).some((enemy) => isInView(model.state, enemy)) ? lull + 1 : 0;
    summary.longestLull = Math.max(summary.longestLull, lull);
  }
  return { ...summary, isWon: model.checkWinner() === 0 || model.state.route.isFinale };
}
