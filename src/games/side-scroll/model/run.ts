import type { Levels } from "#engine/model/mode";
import type { World } from "#engine/model/world";
import type { RunEvent } from "./events";
import type { Level } from "./level";
import type { LevelState } from "./level-state";

export type CardName = "intro" | "to-mars" | "to-europa" | "to-rift" | "outro";

export type Phase = "card" | "play" | "dying" | "leaving" | "won" | "lost";

/** One game of Space Escape. */
export interface Run extends World<RunEvent>, LevelState {
  levels: Levels<Level>;
  phase: Phase;
  /** Ticks since the phase began. */
  phaseAge: number;
  card: CardName;
  score: number;
  lives: number;
  livesLost: number;
  crystalsFound: number;
  relicsFound: number;
  levelsCleared: number;
}

export function enterPhase(run: Run, phase: Phase): void {
  run.phase = phase;
  run.phaseAge = 0;
}
