// A match's ghosts: those that it races, and those that it leaves.

import { base64 } from "@scure/base";
import { bestGhost, GHOSTS, type GhostRecord } from "#storage/ghost-records";
import type { Profile } from "#storage/profile";
import { FORMAT_VERSION } from "#storage/records";
import { challengeOf } from "./challenge";
import { CURRENT_RULES } from "./current-rules";
import type { Ghost, RecordedLap, Rival } from "./ghost";
import { packPath } from "./ghost-path";
import { GhostRecorder } from "./ghost-recorder";
import type { Match } from "./match";

/** In pixels. */
const STORED_TOLERANCE = 1;
/** A continued run's past is recorded over several frames, so many ticks in each. */
const TICKS_PER_FRAME = 60;

const recorders: WeakMap<Match, GhostRecorder> = new WeakMap();

/** Undefined for a game with no ghosts, and for levels that are not the game's own. */
export function recorderOf(match: Match): GhostRecorder | undefined {
  const { model, presentation, request } = match;
  if (!presentation.ghosts || request.levels || !model.history.canReplay) return undefined;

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
  const { difficulty } = match.request.preset;
  const sent = (challengeOf(match)?.ghosts ?? [])
    .filter(({ level, levelHash }) => levelHash === CURRENT_RULES.levelHashOf(mode, level))
    .map((ghost): Rival => ({ ghost, label: "Rival" }));

  const records = profile.records(GHOSTS).all();
  const own = [...match.model.history.beginning.levels.keys()].flatMap((level): Rival[] => {
    const levelHash = CURRENT_RULES.levelHashOf(mode, level) ?? "";
    const best = bestGhost(records, { mode, level, difficulty, levelHash });
    if (!best || sent.some(({ ghost }) => ghost.level === level)) return [];
    return [{ ghost: readGhost(best), label: best.rules === rulesVersion ? "Best" : "Old best" }];
  });
  return [...sent, ...own];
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
    if (match.unstored || match.wasSlowed) return [];

    return fresh.map((lap) => {
      const { level, levelHash, ticks, splits, path } = ghostOf(request.game.id, lap, STORED_TOLERANCE);
      return profile.records(GHOSTS).put({
        version: FORMAT_VERSION,
        mode: request.game.id,
        level,
        difficulty: request.preset.difficulty,
        levelHash,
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
