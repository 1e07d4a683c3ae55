import { playOut } from "#games/game";
import { invaders } from "#games/invaders/game";
import { gameWithReaction, HALF_AN_HOUR, HUMAN_REACTION } from "../../../engine/bot/trials";
import { botGame } from "../../../play";

/** A player is a skill, or the autopilot's reaction in ticks. */
export const FLAWLESS = 0;
export const PRACTISED = HUMAN_REACTION;
export const REGULAR = "regular";
export const NEWCOMER = "newcomer";

/** A bot's game, to its end or for half an hour. */
export function runOf(changes, player = FLAWLESS) {
  const model =
    typeof player === "number"
      ? gameWithReaction(invaders, changes, player)
      : botGame(invaders, player, changes);
  return playOut(model, HALF_AN_HOUR);
}

/** The waves that a bot clears of the campaign. It goes on from Rogue's early win. */
export function wavesCleared(changes, player) {
  const model = runOf(changes, player);
  if (model.checkWinner() === 0 && model.state.waveNumber < model.state.waves.length) {
    model.step([{ type: "go-on" }]);
    playOut(model, HALF_AN_HOUR);
  }
  return invaders.mode.getCounts(model.state).cleared;
}
