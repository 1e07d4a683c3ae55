import { Random } from "#engine/model/random";
import { seconds } from "#engine/model/units";
import { CARD_CONTROLS } from "../model/card-hand";
import type { Fork } from "../model/route/fork";
import type { Run } from "../model/run";

const READING_TICKS: number = seconds(1.5);

/** 0 or 1: which of this leg's pair the pilot takes. The option `route`, such as "aba", tells it; else the seed does. */
export function sideWanted({ setup, sectorIndex }: Run): number {
  const told = String(setup.options.route ?? "")[sectorIndex];
  return told ? Number(told === "b") : new Random(`route ${setup.seed}/${sectorIndex}`).below(2);
}

/** The controls to hold at a fork. */
export function pickSector(run: Run, { age }: Fork): string[] {
  return age < READING_TICKS ? [] : [CARD_CONTROLS[sideWanted(run)] as string];
}
