// A match's ghosts: those that it races, and those that it leaves.

import { base64 } from "@scure/base";
import { trialOf } from "#engine/model/time-trial";
import { bestGhost, GHOSTS, type GhostRecord } from "#storage/ghost-records";
import type { Profile } from "#storage/profile";
import { FORMAT_VERSION } from "#storage/records";
import { challengeOf, markOf } from "./challenge";
import { CURRENT_RULES } from "./current-rules";
import type { Ghost, RecordedLap, Rival } from "./ghost";
import { packPath } from "./ghost-path";
import { GhostRecorder } from "./ghost-recorder";
import type { Match } from "./match";
import type { StartRequest } from "./start-request";

/** In pixels. */
const STORED_TOLERANCE = 1;
/** A continued run's past is recorded over several frames, so many ticks in each. */
const TICKS_PER_FRAME = 60;

const recorders: WeakMap<Match, GhostRecorder> = new WeakMap();

/** Undefined for a game with no ghosts, and for a person's own level outside a time trial. */
export function recorderOf(match: Match): GhostRecorder | undefined {
  const { model, presentation, request } = match;
  const isNameless = request.levels && !request.levelHash;
  if (!presentation.ghosts || isNameless || !model.history.canReplay) return undefined;

  if (!recorders.has(match)) recorders.set(match, new GhostRecorder(model, presentation.ghosts));
  return recorders.get(match);
}

export function ghostOf(mode: string, { samples, ...lap }: RecordedLap, tolerance: number): Ghost {
  const levelHash = CURRENT_RULES.levelHashOf(mode, lap.level) ?? "";
  return { ...lap, levelHash, path: packPath(samples, tolerance) };
}

/** For each level, the challenger's ghost or else the player's best. */
export function rivalsOf(match: Match, profile: Profile): Rival[] {
  const { id: mode, rulesVersion } = match.request.game;
  const sent = (challengeOf(match)?.ghosts ?? [])
    .filter(({ level, levelHash }) => levelHash === CURRENT_RULES.levelHashOf(mode, level))
    .map((ghost): Rival => ({ ghost, label: "Rival" }));

  const levels = [...match.model.history.beginning.levels.keys()];
  const own = (match.isTrial ? levels.map(trialOf) : levels).flatMap((level): Rival[] => {
    const best = bestLap(match.request, level, profile);
    if (!best || sent.some(({ ghost }) => ghost.level === level)) return [];
    return [{ ghost: readGhost(best), label: best.rules === rulesVersion ? "Best" : "Old best" }];
  });
  return [...sent, ...own];
}

export function bestLap(request: StartRequest, level: string, profile: Profile): GhostRecord | undefined {
  const { game, preset } = request;
  const ghosts = profile.records(GHOSTS).all();
  // Hashing a level takes a moment, and a journey has twenty.
  if (!ghosts.some((ghost) => ghost.level === level)) return undefined;

  const contest = { mode: game.id, level, difficulty: preset.difficulty, levelHash: hashOf(request, level) };
  return bestGhost(ghosts, contest);
}

function hashOf({ game, levelHash }: StartRequest, level: string): string {
  return levelHash ?? CURRENT_RULES.levelHashOf(game.id, level) ?? "";
}

/** Nothing else is stored of a person's own level, but its trial's ghost is, if it was fairly run. */
function leavesGhost(match: Match): boolean {
  if (match.request.levelHash) return !match.takenFrom && !markOf(match).aid;
  return !match.unstored && !match.wasSlowed;
}

/** Returns what to call after each frame. That stores a lap in the frame that finishes it, if it is a best. */
export function keepGhosts(match: Match, profile: Profile): () => Promise<void>[] {
  const { model, presentation, request } = match;
  let lapsTaken = 0;

  return (): Promise<void>[] => {
    const recorder = recorderOf(match);
    if (!recorder) return [];

    recorder.catchUp(presentation.ghosts?.sight(model.state).isFinished ? Infinity : TICKS_PER_FRAME);
    const fresh = recorder.laps.filter(({ isFinished }) => isFinished).slice(lapsTaken);
    lapsTaken += fresh.length;
    if (fresh.length === 0 || !leavesGhost(match)) return [];

    return fresh.map((lap) => {
      const { level, ticks, splits, path } = ghostOf(request.game.id, lap, STORED_TOLERANCE);
      return profile.records(GHOSTS).put({
        version: FORMAT_VERSION,
        mode: request.game.id,
        level,
        difficulty: request.preset.difficulty,
        levelHash: hashOf(request, level),
        rules: request.game.rulesVersion,
        ticks,
        splits,
        path: base64.encode(path),
      });
    });
  };
}

function readGhost({ level, levelHash, ticks, splits, path }: GhostRecord): Ghost {
  // Unlike the library's decoder, `atob` takes all that the record's schema does.
  const bytes = Uint8Array.from(atob(path), (character) => character.charCodeAt(0));
  return { level, levelHash, ticks, splits, isFinished: true, path: bytes };
}
