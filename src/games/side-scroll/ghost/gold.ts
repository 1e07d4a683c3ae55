import { replayOf } from "#engine/model/gameplay-model";
import { readRecording } from "#engine/model/recording";
import type { Ghost } from "#games/ghost";
import { packPath } from "#games/ghost-path";
import { GhostRecorder } from "#games/ghost-recorder";
import type { Level } from "../model/level";
import { trialRecordOf } from "../trial/medals";
import { runTrial } from "../trial/trial-run";
import { sight } from "./poses";

/** In pixels. */
const TOLERANCE = 2;

/** So that a restart does not wait for it. */
const ghosts: WeakMap<Level, Ghost | undefined> = new WeakMap();

/** Undefined if the level has no gold run, or has been edited so that the run no longer reaches the exit. */
export function goldGhost(name: string, level: Level): Ghost | undefined {
  if (!ghosts.has(level)) ghosts.set(level, record(name, level));
  return ghosts.get(level);
}

function record(name: string, level: Level): Ghost | undefined {
  const measured = trialRecordOf(name);
  if (!measured) return undefined;

  const model = runTrial(name, level, replayOf(readRecording(measured.inputs)), measured.ticks);
  const recorder = new GhostRecorder(model, { sight });
  recorder.catchUp();

  const [lap] = recorder.laps;
  return lap?.isFinished ? { ...lap, levelHash: "", path: packPath(lap.samples, TOLERANCE) } : undefined;
}
