import type { Options } from "#engine/model/setup";
import type { Run } from "../run";
import { fitUpgrade } from "./build";
import { BUILDS, buildNamed } from "./builds";
import { SHIP_NAMES } from "./ship-kinds";
import { recipeOf, UPGRADES, type UpgradeName } from "./upgrades";

const LOANS_PER_SECTOR = 5;

/** Readies the ship that the setup names. A run that skips ahead is lent upgrades for the levels that it missed. */
export function outfit(run: Run, sectorsSkipped: number): void {
  const { options } = run.setup;
  run.ship.kind = SHIP_NAMES.find((name) => name === options.ship) ?? "kestrel";
  for (const name of loansOf(options, sectorsSkipped)) fitUpgrade(run, name);
}

/** One entry for each rank: a build's parts in turn, and an evolution as soon as its pair is whole. */
function loansOf(options: Options, sectorsSkipped: number): UpgradeName[] {
  const { parts } = BUILDS[buildNamed(options)];
  const ranks = parts.flatMap((name, index): UpgradeName[] => {
    const recipe = recipeOf(name);
    const evolved = recipe && parts.slice(0, index).includes(recipe.partner) ? [recipe.evolution] : [];
    return [...Array<UpgradeName>(UPGRADES[name].ranks).fill(name), ...evolved];
  });
  return ranks.slice(0, sectorsSkipped * LOANS_PER_SECTOR);
}
