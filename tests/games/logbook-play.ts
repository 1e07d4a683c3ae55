// Matches that are played into a Logbook, over a browser's storage in Node.

import { isEarned } from "#games/feats";
import { loadGames } from "#games/load";
import { logbookOf } from "#games/logbook";
import { Figures } from "#games/logbook-figures";
import { LogbookKeeper } from "#games/logbook-keeper";
import { Match } from "#games/match";
import { presentationOf } from "#games/presentations";

await loadGames();

export function matchOn(game, presetId = "rogue", request = {}) {
  const preset = presentationOf(game).presets.find(({ id }) => id === presetId);
  return Match.start({ game, preset, seed: "1", ...request }, {});
}

/** The autopilot takes a person's seat, so that the match counts as theirs. */
export function withBot(match, seat = 0, reaction = 0) {
  const { model, request } = match;
  model.pilots.push(request.game.autopilot(model.state.setup, seat, reaction));
  return match;
}

/** Plays until the match is over or `isDone`, in frames of three ticks. Returns the ids of the feats announced. */
export async function play(match, profile, { seconds = 3600, isDone = () => false, each = () => {} } = {}) {
  const writes = [];
  const announced = [];
  const keeper = new LogbookKeeper(match, profile, (write) => writes.push(write));

  for (let frame = 0; frame < seconds * 20 && !match.isOver && !isDone(match.model.state); frame++) {
    each(match.model.state);
    announced.push(...keeper.follow(match.advance(50)).map(({ id }) => id));
  }
  await Promise.all(writes);
  return announced;
}

export const figuresOf = (game, profile) => new Figures(game.id, profile);

export function featIds(game, profile, earned) {
  const figures = figuresOf(game, profile);
  return logbookOf(game)
    .feats.filter((feat) => isEarned(feat, figures) === earned)
    .map(({ id }) => id);
}
