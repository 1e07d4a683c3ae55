import { duel } from "#games/duel/game";
import { playOut } from "#games/game";
import { HALF_AN_HOUR } from "../../../engine/bot/trials";
import { botGame, newGame, setupFor } from "../../../play";

/** The winning seat of a match between two strengths, the bottom's first. Fails if it never ends. */
export function winnerOf(strengths, seed, { level = null, reactions = [], options = {} } = {}) {
  const model = newGame(duel, { seed, level, options: { players: 2, ...options } });
  for (const [seat, difficulty] of strengths.entries()) {
    model.pilots.push(duel.autopilot(setupFor(duel, { seed, difficulty }), seat, reactions[seat]));
  }

  const winner = playOut(model, HALF_AN_HOUR).checkWinner();
  if (winner === null) throw new Error(`${strengths.join(" against ")} never ended on seed ${seed}`);
  return winner;
}

/** The winning seat when one of the arcade's bots has every person's seat. Fails if the game never ends. */
export function winnerWith(skill, setup) {
  const winner = playOut(botGame(duel, skill, setup), HALF_AN_HOUR).checkWinner();
  if (winner === null) throw new Error(`${JSON.stringify(setup)} never ended`);
  return winner;
}

export function fractionOf(matches, isWon) {
  return Array.from({ length: matches }, (_, match) => isWon(match)).filter(Boolean).length / matches;
}
