import type { Game } from "./game";
import type { Progress } from "./presentation";

/** Something that a game has several of to reach, and how many the player has. */
export interface Goal {
  readonly label: string;
  readonly done: number;
  readonly total: number;
}

const GOALS: Readonly<Record<string, (progress: Progress) => Goal[]>> = import.meta.glob<
  (progress: Progress) => Goal[]
>("./*/goals.ts", { import: "goals", eager: true });

/** What a game's page lists as progress. A game with no `goals.ts` has none. */
export function goalsOf({ id }: Game, progress: Progress): Goal[] {
  return GOALS[`./${id}/goals.ts`]?.(progress) ?? [];
}
