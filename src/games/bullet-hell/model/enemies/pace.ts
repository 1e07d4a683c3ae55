import { byDifficulty } from "#engine/model/setup";
import { seconds } from "#engine/model/units";
import type { Run } from "../run";

/** Multiplies the speed of an enemy's bullets. */
export function bulletHasteOf({ setup }: Run): number {
  return byDifficulty(setup.difficulty)(0.7, 1, 1.15, 1.3);
}

/** The rest after an enemy's attack, from Classic's in seconds. */
export function restTicks({ setup }: Run, reload: number): number {
  return seconds(reload * byDifficulty(setup.difficulty)(1.7, 1, 0.75, 0.5));
}
