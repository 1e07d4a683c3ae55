// The upgrades that a ship holds: its slots, their ranks and what they evolve into.

import type { Run } from "../run";
import { restoreShield } from "./damage";
import { has, loadBombs, rankOf, repair, type Ship } from "./ship";
import {
  EVOLUTION_NAMES,
  type EvolutionName,
  isSupply,
  type PartName,
  pairOf,
  recipeOf,
  type SupplyName,
  UPGRADES,
  type UpgradeName,
} from "./upgrades";

const BOUNTY = 1000;

const SUPPLIES: Readonly<Record<SupplyName, (run: Run) => void>> = {
  repair: ({ ship }: Run): void => repair(ship),
  ordnance: ({ ship }: Run): void => void loadBombs(ship, 2),
  spares(run: Run): void {
    restoreShield(run);
    run.ship.rerolls++;
  },
  bounty(run: Run): void {
    run.score += BOUNTY;
  },
};

/** What fills each slot, in the order taken. An evolution stands for its pair. */
export function slotsOf(ship: Ship): UpgradeName[] {
  return (Object.keys(ship.upgrades) as UpgradeName[]).filter(
    (name) => has(ship, name) && !hasEvolved(ship, name),
  );
}

export function hasEvolved(ship: Ship, name: UpgradeName): boolean {
  const recipe = recipeOf(name);
  return recipe !== undefined && has(ship, recipe.evolution);
}

export function topRankOf(ship: Ship, name: UpgradeName): number {
  const { ranks } = UPGRADES[name];
  return ranks > 1 ? ranks + ship.extraRanks : ranks;
}

/** It has a rank left, a slot to go in, and nothing that it clashes with. */
export function hasRoomFor(ship: Ship, name: PartName): boolean {
  const clashes = (name === "glass" && has(ship, "dynamo")) || (name === "dynamo" && has(ship, "glass"));
  const hasSlot = has(ship, name) || slotsOf(ship).length < ship.slots;
  return hasSlot && !clashes && rankOf(ship, name) < topRankOf(ship, name);
}

/** Extra ranks do not put an evolution off. */
export function readyEvolutions(ship: Ship): EvolutionName[] {
  return EVOLUTION_NAMES.filter(
    (name) => !has(ship, name) && pairOf(name).every((part) => rankOf(ship, part) >= UPGRADES[part].ranks),
  );
}

/** Each takes a level. */
export function fitUpgrade(run: Run, name: UpgradeName): void {
  if (!isSupply(name)) addRank(run.ship, name);
  else {
    run.ship.level++;
    SUPPLIES[name](run);
  }
}

export function addRank(ship: Ship, name: UpgradeName): void {
  ship.level++;
  ship.upgrades[name] = rankOf(ship, name) + 1;
  if (name === "glass") Object.assign(ship, { hasShield: false, shieldTimer: 0 });
}
