import { playOut } from "../../../src/games/game";
import { invaders } from "../../../src/games/invaders/game";
import { seconds } from "../../../src/model/units";
import { newGame } from "../../play";

/** The autopilot's game, to its end or for half an hour. */
export function runOf(changes, reactionTicks = 0) {
  const model = newGame(invaders, changes);
  model.pilots.push(invaders.autopilot(model.state.setup, 0, reactionTicks));
  return playOut(model, seconds(1800));
}
