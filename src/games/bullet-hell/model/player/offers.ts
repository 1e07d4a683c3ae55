import type { Random } from "#engine/model/random";
import type { Run } from "../run";
import { hasRoomFor, readyEvolutions } from "./build";
import { FULL_HULL, has, type Ship } from "./ship";
import { PART_NAMES, recipeOf, type SupplyName, UPGRADES, type UpgradeName } from "./upgrades";

/** How much likelier than any other card it is to be drawn, so that a build can be finished. */
const WEIGHT = { held: 5, partner: 5, repair: 6 } as const;
const FILLERS: readonly SupplyName[] = ["ordnance", "spares", "bounty"];

/** The upgrades that the ship could take now, evolutions apart. */
function openUpgrades(ship: Ship): UpgradeName[] {
  const parts = PART_NAMES.filter((name) => hasRoomFor(ship, name));
  return ship.hull < FULL_HULL ? [...parts, "repair"] : parts;
}

/**
 * So many different cards. An evolution that is ready is always among them, and so is a weapon until the ship has
 * one. Those `refused` by a reroll come again only for want of others.
 */
export function drawOffers(
  { ship, random }: Run,
  count: number,
  refused: readonly UpgradeName[],
): UpgradeName[] {
  const open = openUpgrades(ship);
  const fresh = open.filter((name) => !refused.includes(name));
  const offers: UpgradeName[] = [];
  const drawFrom = (names: readonly UpgradeName[], most: number): void => {
    for (let drawn = 0; drawn < most && offers.length < count; drawn++) {
      const left = names.filter((name) => !offers.includes(name));
      if (left.length > 0) offers.splice(random.below(offers.length + 1), 0, drawOne(ship, left, random));
    }
  };

  drawFrom(readyEvolutions(ship), 1);
  if (!PART_NAMES.some((name) => isWeapon(name) && has(ship, name))) drawFrom(fresh.filter(isWeapon), 1);
  for (const names of [fresh, open, FILLERS]) drawFrom(names, count);
  return offers;
}

function isWeapon(name: UpgradeName): boolean {
  return UPGRADES[name].kind === "weapon";
}

function drawOne(ship: Ship, names: readonly UpgradeName[], random: Random): UpgradeName {
  return random.pick(names.flatMap((name) => Array<UpgradeName>(weightOf(ship, name)).fill(name)));
}

function weightOf(ship: Ship, name: UpgradeName): number {
  if (name === "repair") return WEIGHT.repair;
  if (has(ship, name)) return WEIGHT.held;
  const partner = recipeOf(name)?.partner;
  return partner && has(ship, partner) ? WEIGHT.partner : 1;
}
