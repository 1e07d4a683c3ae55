import type { Figures } from "#games/logbook-figures";
import { EVOLUTION_NAMES, type EvolutionName } from "./model/player/upgrades";

export function evolutionId(name: EvolutionName): string {
  return `evolutions/${name}`;
}

export function evolutionsFound(figures: Figures): number {
  return EVOLUTION_NAMES.filter((name) => figures.count(evolutionId(name)) > 0).length;
}
