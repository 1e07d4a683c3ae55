import type { Run } from "../run";
import { fitUpgrade } from "./build";
import { BUILDS, type BuildName, buildNamed } from "./builds";
import { fitBuild, OWN_BUILD } from "./own-build";
import { SHIP_NAMES } from "./ship-kinds";
import { recipeOf, UPGRADES, type UpgradeName } from "./upgrades";

const LOANS_PER_SECTOR = 5;

/** Readies the ship that the setup names. A run that skips ahead is lent upgrades for the levels that it missed. */
export function outfit(run: Run, sectorsSkipped: number): void {
  const { options } = run.setup;
  run.ship.kind = SHIP_NAMES.find((name) => name === options.ship) ?? "kestrel";
  if (run.practice && OWN_BUILD in options) fitBuild(run.ship, String(options[OWN_BUILD]));
  else
    for (const name of ranksOf(buildNamed(options)).slice(0, sectorsSkipped * LOANS_PER_SECTOR))
      fitUpgrade(run, name);
}

/** One entry for each rank: a build's parts in turn, and an evolution as soon as its pair is whole. */
export function ranksOf(build: BuildName): UpgradeName[] {
  const { parts } = BUILDS[build];
  return parts.flatMap((name, index): UpgradeName[] => {
    const recipe = recipeOf(name);
    const evolved = recipe && parts.slice(0, index).includes(recipe.partner) ? [recipe.evolution] : [];
    return [...Array<UpgradeName>(UPGRADES[name].ranks).fill(name), ...evolved];
  });
}
