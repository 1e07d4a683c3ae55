// From a finished game to its stored score, and from a stored score to the same game again.

import { levelsOf } from "#content/levels";
import type { Options } from "#engine/model/setup";
import { FORMAT_VERSION, freshId, type Score } from "#storage/records";
import { type Game, startingPoints } from "./game";
import type { Match } from "./match";
import { findLoadedGame } from "./parts";
import { optionRows } from "./preferences";
import type { OptionRow } from "./presentation";
import { presentationOf } from "./presentations";
import { scoreDetailsOf } from "./score-details";
import { nameAt, otherSeat } from "./seat-names";
import type { StartRequest } from "./start-request";

export function scoreOf(match: Match, name: string): Score {
  const { model, presentation, request } = match;
  const { game, preset } = request;
  const { seed, level, options } = model.state.setup;
  const { score, livesLost } = model.getStatus();
  const result = presentation.result(model.state, match.series.nicknames);

  return {
    version: FORMAT_VERSION,
    id: freshId(),
    mode: game.id,
    rank: preset.id,
    rules: match.rulesVersion,
    name,
    score: Math.max(0, Math.round(result.score ?? score)),
    livesLost: result.livesLost ?? livesLost,
    ticks: match.playingTime,
    date: new Date().toISOString(),
    note: result.note ?? "",
    start: { seed, level, options: optionsToRepeat(game, options) },
    versus: versusOf(match),
    details: [...(result.facts ?? []), ...(scoreDetailsOf(game).ofRun?.(model.state) ?? [])],
  };
}

/** Null if the score has no seed, or if its game, table or level is gone. */
export function requestOf({ mode, rank, start }: Score): StartRequest | null {
  const game = findLoadedGame(mode);
  const preset = game && presentationOf(game).presets.find(({ id }) => id === rank);
  if (!preset || !start) return null;

  const { seed, level, options } = start;
  if (level !== null && !startingPoints(game, levelsOf(game)).includes(level)) return null;
  return { game, preset, seed, level: level ?? undefined, options: optionsToRepeat(game, options) };
}

/** A live option, such as steering, is the player's taste and no part of the game. A choice must still be on offer. */
export function optionsToRepeat(game: Game, options: Options): Options {
  const repeats = (row: OptionRow | undefined, value: unknown): boolean =>
    !row || (!row.live && row.choices.some(([choice]) => choice === value));
  const rowOf = (id: string): OptionRow | undefined => optionRows(game).find((row) => row.id === id);
  return Object.fromEntries(Object.entries(options).filter(([id, value]) => repeats(rowOf(id), value)));
}

/** Between two people the score is the winner's, and against the computer it is the person's. */
export function versusOf(match: Match): Score["versus"] {
  const { request, model, presentation, leadingSeat, isWon } = match;
  const opponent = request.game.opponent?.(model.state.setup);
  if (!opponent || request.game.isCooperative || model.checkWinner() === null) return null;

  const rival =
    opponent === "person"
      ? nameAt(match, otherSeat(leadingSeat))
      : presentation.result(model.state).rival?.name;
  return { rival: rival ?? null, won: isWon };
}
