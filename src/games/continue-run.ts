import { levelsOf } from "#content/levels";
import { BadLink } from "#engine/formats/bad-link";
import { continueRun, DamagedRun } from "#engine/model/saved-run";
import type { Work } from "#engine/model/work";
import type { RunInProgress } from "#storage/run-records";
import type { Challenge } from "./challenge";
import { readChallenge } from "./challenge-link";
import { pilotsOf } from "./game";
import { Match } from "./match";
import { presentationOf } from "./presentations";
import { findGame } from "./registry";
import { placeOf } from "./run-record";
import { optionsToRepeat } from "./score-record";
import { DAILY } from "./seed";
import type { StartRequest } from "./start-request";

const SET_BACK = {
  "rules-changed": "The game has changed since this run was saved.",
  damaged: "The last part of this run could not be read.",
} as const;

/** Throws a `DamagedRun` if the run cannot be continued at all. */
export function* matchOf(record: RunInProgress): Work<Match> {
  const { mode, seed, level, options } = record.run.setup;
  const game = findGame(mode);
  const preset = game && presentationOf(game).presets.find(({ id }) => id === record.rank);
  if (!preset) throw new DamagedRun("This version has no such game as the saved run's");

  const levels = levelsOf(game);
  const { model, setBack } = yield* continueRun(
    game,
    levels,
    record.run,
    pilotsOf(game, record.run.setup, "person"),
  );
  const challenge = challengeIn(record);
  const request: StartRequest = {
    game,
    preset,
    seed: record.isDaily ? DAILY : presentationOf(game).showsSeed || challenge ? seed : undefined,
    level: level ?? undefined,
    options: optionsToRepeat(game, options),
    challenge,
  };

  const match = new Match(request, model, levels);
  match.runId = record.id;
  match.rulesVersion = record.rules;
  match.row = record.row ?? undefined;
  match.series = structuredClone(record.series);
  match.wasSlowed = record.wasSlowed;
  match.continuedWith =
    setBack &&
    `${SET_BACK[setBack]} It goes on from the start of ${placeOf(record)}, with the score, lives and build that it had there.`;
  // These were stored as they were reached.
  match.takeMilestones();
  return match;
}

/** A challenge that can no longer be read does not cost the player the run. */
function challengeIn({ challenge = "" }: RunInProgress): Challenge | undefined {
  try {
    return readChallenge(challenge)?.challenge;
  } catch (error) {
    if (error instanceof BadLink) return undefined;
    throw error;
  }
}
