import { levelsOf } from "#content/levels";
import type { Figures } from "#games/logbook-figures";
import type { Progress } from "#games/presentation";
import { OPEN_EVERYTHING } from "#storage/settings";
import { duel as duelGame } from "./game";
import { BOTTOM } from "./model/field";
import { ladderRival, milestoneOf, RIVALS, type RivalId } from "./model/ladder";
import { isForTwo, matchWinner } from "./model/matches";
import type { Duel } from "./model/state";
import { variantsOf } from "./model/variants/variants";

/** Of the strongest computer beaten on a grid, from 1 for Rogue. It stands for the weaker ones too. */
export function winId(grid: string): string {
  return `beaten/${grid}`;
}

/** For each grid, in order. */
export function strengthsBeaten(figures: Figures): number[] {
  return [...levelsOf(duelGame).keys()].map((grid) => figures.best(winId(grid)));
}

/** Against one of the four strengths, and with no variant. */
function isPlainSolo(duel: Duel): boolean {
  return !isForTwo(duel.setup) && !ladderRival(duel.setup) && variantsOf(duel).length === 0;
}

/** The grid alone can wreck the computer, which is no merit of someone who has not flipped an enemy. */
export function isFightingComputer(duel: Duel): boolean {
  return isPlainSolo(duel) && duel.ships[BOTTOM].score > 0;
}

export function hasBeatenComputer(duel: Duel): boolean {
  return isFightingComputer(duel) && matchWinner(duel) === BOTTOM;
}

/** Of a win over a rival with no life lost. */
export function flawlessId(rival: RivalId): string {
  return `flawless/${rival}`;
}

export function rivalsBeaten(figures: Figures): number {
  return RIVALS.filter((rival) => figures.hasReached(milestoneOf(rival))).length;
}

/** How far the player has come with a rival. */
export type Standing = "unknown" | "open" | "beaten";

export function standingOf(rival: RivalId, figures: Figures): Standing {
  if (figures.hasReached(milestoneOf(rival))) return "beaten";

  const below = RIVALS[RIVALS.indexOf(rival) - 1];
  const isOpen = !below || figures.hasReached(milestoneOf(below)) || figures.profile.get(OPEN_EVERYTHING);
  return isOpen ? "open" : "unknown";
}

/** The lowest rival that has not been beaten, or else the champion. */
export function nextRival(progress: Progress): RivalId {
  return RIVALS.find((rival) => !progress.has(milestoneOf(rival))) ?? (RIVALS.at(-1) as RivalId);
}
