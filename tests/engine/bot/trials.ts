import { seconds } from "#engine/model/units";
import { newGame } from "../../play";

export { HUMAN_REACTION } from "#engine/bot/skill";

export const HALF_AN_HOUR = seconds(30 * 60);

export const firstSeeds = (count) => Array.from({ length: count }, (_, index) => String(index + 1));

/** A new game whose autopilot acts on what it saw so many ticks ago. */
export function gameWithReaction(game, changes, reactionTicks) {
  const model = newGame(game, changes);
  model.pilots.push(game.autopilot(model.state.setup, 0, reactionTicks));
  return model;
}
