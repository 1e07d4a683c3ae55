// A trial's clock, and its whole level, wait for the first move.

import { isTrial } from "#engine/model/time-trial";
import { seconds } from "#engine/model/units";
import type { Intent } from "../astronaut/intent";
import type { Run } from "../run";

/** Some levels begin with standing still. */
export const LONGEST_WAIT: number = seconds(9);

export function isOnStartLine({ options, phase, phaseAge, clock }: Run): boolean {
  return isTrial(options) && phase === "play" && clock === 0 && phaseAge < LONGEST_WAIT;
}

export function waitsToStart(run: Run, { steer, startsJump, startsRoll }: Intent): boolean {
  return isOnStartLine(run) && steer === 0 && !startsJump && !startsRoll;
}

/** Whatever the seed, every trial of a level meets the same hazards at the same ticks. */
export function fixBeat(run: Run): void {
  run.firstBeat = 0;
  run.random.reseed(run.levelName);
}
