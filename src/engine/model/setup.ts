export const DIFFICULTIES = ["rogue", "classic", "master", "inhuman"] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

export const DIFFICULTY_NAMES: Readonly<Record<Difficulty, string>> = {
  rogue: "Rogue",
  classic: "Classic",
  master: "Master",
  inhuman: "InHuman",
};

export type OptionValue = string | number | boolean;

export type Options = Readonly<Record<string, OptionValue>>;

/** With each tick's actions, this decides a whole game. */
export interface GameSetup {
  readonly mode: string;
  readonly difficulty: Difficulty;
  readonly seed: string;
  /** Where to start, or null for the beginning. */
  readonly level: string | null;
  /**
   * The mode's own switches. All modes know `singleLevel`: the game is won at the end of `level`.
   */
  readonly options: Options;
}

/** Picks one of four figures, given from Rogue to InHuman. */
export type ByDifficulty = <T>(rogue: T, classic: T, master: T, inhuman: T) => T;

export function byDifficulty(difficulty: Difficulty): ByDifficulty {
  return <T>(rogue: T, classic: T, master: T, inhuman: T): T =>
    ({ rogue, classic, master, inhuman })[difficulty];
}
