import type { Difficulty } from "#engine/model/setup";
import { isTrial, TRIAL_DIFFICULTY } from "#engine/model/time-trial";
import type { World } from "#engine/model/world";

interface DifficultyRules {
  readonly lives: number;
  /** Whether lost lives come back on each new planet. */
  readonly refillsLives: boolean;
  /** Fractions of Classic's. */
  readonly serpentPace: number;
  readonly damage: number;
}

const RULES: Readonly<Record<Difficulty, DifficultyRules>> = {
  rogue: { lives: 5, refillsLives: true, serpentPace: 0.7, damage: 0.5 },
  classic: { lives: 3, refillsLives: false, serpentPace: 1, damage: 1 },
  master: { lives: 2, refillsLives: false, serpentPace: 1.15, damage: 1.5 },
  inhuman: { lives: 1, refillsLives: false, serpentPace: 1.3, damage: 2 },
};

export function difficultyRules({ setup }: World): DifficultyRules {
  return RULES[isTrial(setup.options) ? TRIAL_DIFFICULTY : setup.difficulty];
}
