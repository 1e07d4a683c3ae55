import { levelsOf } from "#content/levels";
import type { Figures } from "#games/logbook-figures";
import { duel as duelGame } from "./game";
import { BOTTOM } from "./model/field";
import { checkWinner } from "./model/lives";
import { isForTwo } from "./model/mode";
import type { Duel } from "./model/state";

/** Of the strongest computer beaten on a grid, from 1 for Rogue. It stands for the weaker ones too. */
export function winId(grid: string): string {
  return `beaten/${grid}`;
}

/** For each grid, in order. */
export function strengthsBeaten(figures: Figures): number[] {
  return [...levelsOf(duelGame).keys()].map((grid) => figures.best(winId(grid)));
}

/** The grid alone can wreck the computer, which is no merit of someone who has not flipped an enemy. */
export function isFightingComputer({ setup, ships }: Duel): boolean {
  return !isForTwo(setup) && ships[BOTTOM].score > 0;
}

export function hasBeatenComputer(duel: Duel): boolean {
  return isFightingComputer(duel) && checkWinner(duel) === BOTTOM;
}
