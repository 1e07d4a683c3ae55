import type { Difficulty } from "../../setup";
import type { World } from "../../world";

interface Stakes {
  readonly lives: number;
  /** Shares of Classic's. */
  readonly serpentPace: number;
  readonly damage: number;
}

const STAKES: Readonly<Record<Difficulty, Stakes>> = {
  rogue: { lives: 5, serpentPace: 0.7, damage: 0.5 },
  classic: { lives: 3, serpentPace: 1, damage: 1 },
  master: { lives: 2, serpentPace: 1.15, damage: 1.5 },
  inhuman: { lives: 1, serpentPace: 1.3, damage: 2 },
};

export function stakesOf({ setup }: World): Stakes {
  return STAKES[setup.difficulty];
}
