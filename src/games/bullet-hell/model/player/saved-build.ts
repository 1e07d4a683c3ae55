import * as v from "valibot";
import { COUNT, COUNTS, type Counts } from "#engine/model/stage";
import { topRankOf } from "./build";
import { refundLevels } from "./experience";
import { GRAZES_PER_BOMB } from "./graze";
import { FIRST_REROLLS, has, MOST_BOMBS, type Ship } from "./ship";
import { isUpgrade } from "./upgrades";

/** What the ship carries from one stage to the next. */
export interface SavedBuild extends Pick<Ship, "level" | "experience" | "bombs" | "bombCharge"> {
  readonly upgrades: Counts;
  readonly rerolls?: number;
}

export const SAVED_BUILD: v.GenericSchema<SavedBuild> = v.object({
  level: v.pipe(COUNT, v.minValue(1), v.maxValue(10_000)),
  experience: COUNT,
  bombs: COUNT,
  bombCharge: COUNT,
  upgrades: COUNTS,
  rerolls: v.optional(COUNT),
});

export function saveBuild({ level, experience, bombs, bombCharge, upgrades, rerolls }: Ship): SavedBuild {
  return { level, experience, bombs, bombCharge, upgrades: { ...upgrades }, rerolls };
}

/**
 * A rank that this release lacks is given back as a level, so that the player chooses another upgrade. A build from
 * before there were slots keeps all that it has.
 */
export function restoreBuild(
  ship: Ship,
  { level, experience, bombs, bombCharge, upgrades, rerolls = FIRST_REROLLS }: SavedBuild,
): void {
  ship.level = level;
  ship.experience = experience;
  ship.bombs = Math.min(MOST_BOMBS, bombs);
  ship.bombCharge = Math.min(GRAZES_PER_BOMB, bombCharge);
  ship.rerolls = rerolls;
  ship.upgrades = {};

  for (const [name, rank] of Object.entries(upgrades)) {
    const kept = isUpgrade(name) ? Math.min(rank, topRankOf(ship, name)) : 0;
    if (isUpgrade(name) && kept > 0) ship.upgrades[name] = kept;
    refundLevels(ship, rank - kept);
  }
  ship.hasShield = !has(ship, "glass");
}
