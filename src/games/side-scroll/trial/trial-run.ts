import { GameplayModel, type Pilot } from "#engine/model/gameplay-model";
import type { GameSetup } from "#engine/model/setup";
import { TRIAL, TRIAL_DIFFICULTY } from "#engine/model/time-trial";
import { sideScroll } from "../game";
import type { Level } from "../model/level";
import type { Run } from "../model/run";

export function trialSetup(name: string, seed = "1"): GameSetup {
  return {
    mode: sideScroll.id,
    difficulty: TRIAL_DIFFICULTY,
    seed,
    level: name,
    options: { variant: TRIAL },
  };
}

/** Plays a level's trial to its exit, or until its clock has run so long. */
export function runTrial(
  name: string,
  level: Level,
  pilot: Pilot<Run>,
  mostTicks: number,
): GameplayModel<Run, Level> {
  const model = new GameplayModel(sideScroll.mode, trialSetup(name), new Map([[name, level]]));
  model.pilots.push(pilot);
  while (model.decidedWinner() === null && model.state.clock < mostTicks) model.step();
  return model;
}
