import type { SavedRun } from "#engine/model/saved-run";
import { FORMAT_VERSION, type Score } from "#storage/records";
import type { RunInProgress } from "#storage/run-records";
import { findCard } from "./cards";
import { challengeOf } from "./challenge";
import type { Match } from "./match";
import { scoreOf } from "./score-record";
import { DAILY } from "./seed";

export function recordOf(match: Match, run: SavedRun, name: string): RunInProgress {
  const { runId, request, rulesVersion, wasSlowed, series, row } = match;
  return {
    version: FORMAT_VERSION,
    id: runId,
    date: new Date().toISOString(),
    ended: false,
    rank: request.preset.id,
    rules: rulesVersion,
    isDaily: request.seed === DAILY,
    wasSlowed,
    series: structuredClone(series),
    standing: standingOf(match, name),
    row: row ?? null,
    challenge: challengeOf(match)?.fragment,
    run,
  };
}

/** A run that has scored nothing is not worth a row. */
function standingOf(match: Match, name: string): Score | null {
  if (match.unranked) return null;

  const score = scoreOf(match, name);
  const place = match.model.history.stageStarts.at(-1)?.title ?? "";
  return score.score === 0
    ? null
    : { ...score, id: match.runId, details: [["Given up at", place], ...score.details] };
}

export function placeOf({ run }: RunInProgress): string {
  return run.stageStarts.at(-1)?.title ?? "";
}

export function titleOf({ run: { setup } }: RunInProgress): string {
  return findCard(setup.mode)?.title ?? setup.mode;
}
