// A time trial is one level against the clock. A game has them if its `variant` may be "trial".

import type { Difficulty, Options } from "./setup";

export const TRIAL = "trial";
/** Every trial has the same rules, so that its times compare. */
export const TRIAL_DIFFICULTY: Difficulty = "classic";

export function isTrial(options: Options = {}): boolean {
  return options.variant === TRIAL;
}

/** Names a trial's times and ghosts, which are kept apart from the level's others. */
export function trialOf(level: string): string {
  return `${TRIAL}/${level}`;
}

/** The level that a time or a ghost of this name was set in. */
export function levelTimed(name: string): string {
  return name.replace(`${TRIAL}/`, "");
}
