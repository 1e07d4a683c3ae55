import { Random } from "#engine/model/random";
import { playOut } from "#games/game";
import { invaders } from "#games/invaders/game";
import { HALF_AN_HOUR, HUMAN_REACTION } from "../../../engine/bot/trials";
import { newGame } from "../../../play";

/** Reactions are in ticks. Wobble is how far the pointer strays to either side, in pixels. */
export const FLAWLESS = { reaction: 0, wobble: 0 };
export const PRACTISED = { reaction: HUMAN_REACTION, wobble: 0 };
export const REGULAR = { reaction: HUMAN_REACTION, wobble: 8 };
export const NEWCOMER = { reaction: 30, wobble: 14 };

const TICKS_PER_WOBBLE = 20;

/** The autopilot's game, to its end or for half an hour. */
export function runOf(changes, { reaction, wobble } = FLAWLESS) {
  const model = newGame(invaders, changes);
  const pilot = invaders.autopilot(model.state.setup, 0, reaction);
  model.pilots.push(wobble > 0 ? withUnsteadyHand(pilot, wobble, model.state.setup.seed) : pilot);
  return playOut(model, HALF_AN_HOUR);
}

/** The same, but it goes on after each win, so that Rogue too ends only in defeat. */
export function runToDefeat(changes, player) {
  const model = runOf(changes, player);
  while (model.checkWinner() === 0) {
    model.step([{ type: "go-on" }]);
    playOut(model, HALF_AN_HOUR);
  }
  return model;
}

/** It never points quite where it means to, and it holds the trigger down whatever is above. */
function withUnsteadyHand(pilot, wobble, seed) {
  const random = new Random(`hand ${seed}`);
  let stray = 0;

  return (game) => {
    if (game.tick % TICKS_PER_WOBBLE === 0) stray = Math.round(random.between(-wobble, wobble));
    const aim = pilot(game).find(({ type }) => type === "point");
    const trigger = game.seats[0].held.includes("fire") ? [] : [{ type: "press", seat: 0, control: "fire" }];
    return aim ? [{ ...aim, x: aim.x + stray }, ...trigger] : trigger;
  };
}
