import type { Difficulty } from "#engine/model/setup";
import type { Habit } from "./habits";

/** What sets the computer's strengths apart. All have a person's ship, keys and view. */
export interface Strength {
  /** Ticks from a thing happening to the pilot knowing of it. */
  readonly reaction: number;
  /** Ticks between two changes of plan. */
  readonly thinking: number;
  /** The most by which it misjudges a blast's path, in pixels. */
  readonly error: number;
  /** The longest that it dawdles before its next shot, in ticks. */
  readonly hesitation: number;
  /** How much an open lane to the rival draws it, where a hostile to flip counts 1. */
  readonly aggression: number;
  /** Ticks for which the rival may hide by a wall before it drops all else to go after them. */
  readonly patience: number;
  readonly habit?: Habit;
}

export const STRENGTHS: Readonly<Record<Difficulty, Strength>> = {
  rogue: { reaction: 34, thinking: 20, error: 18, hesitation: 70, aggression: 0, patience: 360 },
  classic: { reaction: 26, thinking: 15, error: 14, hesitation: 36, aggression: 0.5, patience: 300 },
  master: { reaction: 20, thinking: 12, error: 11, hesitation: 16, aggression: 1.2, patience: 240 },
  inhuman: { reaction: 14, thinking: 9, error: 9, hesitation: 0, aggression: 2, patience: 180 },
};
