import { bulletHell } from "../../../src/games/bullet-hell/game";
import { countOf, hitsIn } from "../../model/modes/bullet-hell/runs";
import { newGame } from "../../play";

const HALF_AN_HOUR = 108_000;

/** Lets the autopilot play to the end, and sums up how it went. */
export function flight(changes, reactionTicks = 0) {
  const model = newGame(bulletHell, changes);
  model.pilots.push(bulletHell.autopilot(model.state.setup, 0, reactionTicks));
  const summary = { model, hits: 0, bombs: 0 };

  while (model.checkWinner() === null && model.state.tick < HALF_AN_HOUR) {
    const events = model.step();
    summary.hits += hitsIn(events);
    summary.bombs += countOf(events, "bomb");
  }
  return { ...summary, isWon: model.checkWinner() === 0 };
}
