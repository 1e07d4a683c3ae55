import type { Figures } from "#games/logbook-figures";
import { attackFiles } from "./attack-files";

export function attemptsId(attack: string): string {
  return `attempts/${attack}`;
}

/** To capture an attack is to break it without taking a hit. */
export function capturesId(attack: string): string {
  return `captures/${attack}`;
}

export function hasMet(attack: string, figures: Figures): boolean {
  return figures.hasReached(attack) || figures.count(attemptsId(attack)) > 0;
}

export function attacksCaptured(figures: Figures): number {
  return attackFiles.value.filter(({ id }) => figures.count(capturesId(id))).length;
}
