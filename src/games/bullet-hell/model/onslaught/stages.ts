import * as v from "valibot";
import { COUNT, COUNTS, type Counts, restoreCounts, type StageStart } from "#engine/model/stage";
import { restoreBuild, SAVED_BUILD, type SavedBuild, saveBuild } from "../player/saved-build";
import { FULL_HULL } from "../player/ship";
import type { Run } from "../run";
import { growBuild } from "./boss-visits";
import { beginWave } from "./director";
import type { Onslaught } from "./onslaught";
import { MOST_CORES } from "./stardust";
import { waveAt } from "./waves";

/** Each wave is a stage. One that starts again under new rules starts with an empty field. */
export interface CarriedWave extends Pick<Onslaught, "wave" | "clock" | "cores" | "streak" | "isEndless"> {
  readonly build: SavedBuild;
  readonly record: Counts;
}

export const CARRIED_WAVE: v.GenericSchema<unknown, CarriedWave> = v.object({
  wave: COUNT,
  clock: COUNT,
  cores: COUNT,
  streak: COUNT,
  isEndless: v.boolean(),
  build: SAVED_BUILD,
  record: COUNTS,
});

export function waveId({ wave }: Onslaught): string {
  return `minute-${wave + 1}`;
}

export function waveTitle({ wave }: Onslaught): string {
  const { title, hasBoss } = waveAt(wave);
  return `Minute ${wave + 1}: ${hasBoss ? "Boss" : title}`;
}

export function carryWave(run: Run, onslaught: Onslaught): CarriedWave {
  const { wave, clock, cores, streak, isEndless } = onslaught;
  const record = { ...run.record, ...onslaught.record };
  return { wave, clock, cores, streak, isEndless, build: saveBuild(run.ship), record };
}

export function restartWave(run: Run, onslaught: Onslaught, start: StageStart<CarriedWave>): void {
  const { wave, clock, cores, streak, isEndless, build, record } = start.carried;

  Object.assign(onslaught, { clock, streak, isEndless, cores: Math.min(MOST_CORES, cores) });
  restoreCounts(onslaught.record, record);
  restoreCounts(run.record, record);
  run.score = start.score;
  run.ship.hull = Math.min(FULL_HULL, start.lives);
  growBuild(run, onslaught);
  restoreBuild(run.ship, build);
  beginWave(run, onslaught, wave);
}
