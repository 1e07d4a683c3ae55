import * as v from "valibot";
import { COUNT, COUNTS, type Counts } from "#engine/model/stage";
import { refundLevels } from "./experience";
import { GRAZES_PER_BOMB } from "./graze";
import { MOST_BOMBS, type Ship } from "./ship";
import { UPGRADES, type UpgradeName } from "./upgrades";

/** What the ship carries from one stage to the next. */
export interface SavedBuild extends Pick<Ship, "level" | "experience" | "bombs" | "bombCharge"> {
  readonly upgrades: Counts;
}

export const SAVED_BUILD: v.GenericSchema<SavedBuild> = v.object({
  level: v.pipe(COUNT, v.minValue(1), v.maxValue(10_000)),
  experience: COUNT,
  bombs: COUNT,
  bombCharge: COUNT,
  upgrades: COUNTS,
});

export function saveBuild({ level, experience, bombs, bombCharge, upgrades }: Ship): SavedBuild {
  return { level, experience, bombs, bombCharge, upgrades: { ...upgrades } };
}

/** A rank that this release lacks is given back as a level, so that the player chooses another upgrade. */
export function restoreBuild(
  ship: Ship,
  { level, experience, bombs, bombCharge, upgrades }: SavedBuild,
): void {
  ship.level = level;
  ship.experience = experience;
  ship.bombs = Math.min(MOST_BOMBS, bombs);
  ship.bombCharge = Math.min(GRAZES_PER_BOMB, bombCharge);
  ship.upgrades = {};

  for (const [name, rank] of Object.entries(upgrades)) {
    const kept = isUpgrade(name) ? Math.min(rank, UPGRADES[name].ranks) : 0;
    if (isUpgrade(name) && kept > 0) ship.upgrades[name] = kept;
    refundLevels(ship, rank - kept);
  }
}

function isUpgrade(name: string): name is UpgradeName {
  return Object.hasOwn(UPGRADES, name);
}
