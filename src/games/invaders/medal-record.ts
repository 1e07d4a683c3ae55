import { levelsOf } from "#content/levels";
import type { Figures } from "#games/logbook-figures";
import { invaders } from "./game";

export const MEDAL_NAMES: readonly string[] = ["Sharp", "Swift", "Untouched"];

export function medalId(wave: string, medal: string): string {
  return `medal/${wave}/${medal.toLowerCase()}`;
}

export function allMedals(): string[] {
  return [...levelsOf(invaders).keys()].flatMap((wave) => MEDAL_NAMES.map((medal) => medalId(wave, medal)));
}

export function medalsWon(figures: Figures): number {
  return allMedals().filter((id) => figures.best(id)).length;
}
