import { levelsOf } from "#content/levels";
import type { Figures } from "#games/logbook-figures";
import { sideScroll } from "./game";
import { CAMPAIGN } from "./model/campaign";

export function deathsId(level: string): string {
  return `deaths/${level}`;
}

export function clearedId(level: string): string {
  return `cleared/${level}`;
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
