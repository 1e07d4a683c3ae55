import { levelsOf } from "#content/levels";
import { TRIAL_DIFFICULTY, trialOf } from "#engine/model/time-trial";
import type { Figures } from "#games/logbook-figures";
import { sideScroll } from "./game";
import { CAMPAIGN } from "./model/campaign";
import type { Level } from "./model/level";
import { MEDALS, type Medal } from "./trial/medals";

export function deathsId(level: string): string {
  return `deaths/${level}`;
}

export function clearedId(level: string): string {
  return `cleared/${level}`;
}

/** The most gathered in one visit that reached the exit. */
export function crystalsId(level: string): string {
  return `crystals/${level}`;
}

/** By its place among the level's relics, so that one stays found when it is moved a little. */
export function relicId(level: string, index: number): string {
  return `relic/${level}/${index}`;
}

/** Releases before the Logbook kept only the time. */
export function hasCleared(level: string, figures: Figures): boolean {
  return figures.hasTimed(level) || figures.best(clearedId(level)) > 0;
}

export function worldsCleared(figures: Figures): number {
  return [...CAMPAIGN.keys()].filter((level) => hasCleared(level, figures)).length;
}

export function allRelics(): string[] {
  return [...levelsOf(sideScroll)].flatMap(([name, { relics }]) =>
    relics.map((_, index) => relicId(name, index)),
  );
}

export function relicsFound(figures: Figures): number {
  return allRelics().filter((id) => figures.best(id)).length;
}

/** Whether each of a level's relics has ever been found. */
export function relicsKept(name: string, { relics }: Level, figures: Figures): boolean[] {
  return relics.map((_, index) => figures.best(relicId(name, index)) > 0);
}

/** As "64%", rounded down, so that 100% is every one. */
export function crystalsKept(name: string, { crystalCount }: Level, figures: Figures): string {
  const found = Math.min(figures.best(crystalsId(name)), crystalCount);
  return found > 0 ? `${Math.floor((100 * found) / crystalCount)}%` : "-";
}

export function medalId(level: string): string {
  return `medal/${level}`;
}

export function medalWon(level: string, figures: Figures): Medal | undefined {
  return MEDALS[figures.best(medalId(level)) - 1];
}

/** Under today's rules, in the level as it is now. */
export function bestTrial(level: string, { profile, mode }: Figures): number | undefined {
  return profile.progressOf(mode, TRIAL_DIFFICULTY).get(trialOf(level)) ?? undefined;
}
