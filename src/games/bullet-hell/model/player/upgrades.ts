import type { Run } from "../run";
import { GRAZES_PER_SECTOR } from "./graze";
import { FULL_HULL, rankOf, repair, type Ship } from "./ship";

/** Each takes effect where its rule lives, through `rankOf`. One with no ranks is used up at once. */
export const UPGRADES = {
  spread: {
    title: "Spread",
    text: "Two more shots fan out. Focus draws them in.",
    icon: "bullet-hell/icon-spread",
    ranks: 2,
  },
  pierce: {
    title: "Pierce",
    text: "Shots pass through one more enemy.",
    icon: "bullet-hell/icon-pierce",
    ranks: 2,
  },
  homing: {
    title: "Homing",
    text: "Shots bend towards the nearest enemy.",
    icon: "bullet-hell/icon-homing",
    ranks: 2,
  },
  overclock: {
    title: "Overclock",
    text: "The gun fires faster.",
    icon: "bullet-hell/icon-overclock",
    ranks: 3,
  },
  lance: {
    title: "Lance",
    text: "Hold focus to fire heavy bolts.",
    icon: "bullet-hell/icon-lance",
    ranks: 1,
  },
  "tail-gun": {
    title: "Tail gun",
    text: "A second gun fires the other way.",
    icon: "bullet-hell/icon-tail-gun",
    ranks: 1,
  },
  flak: {
    title: "Flak",
    text: "Wrecks burst into a ring of your shots.",
    icon: "bullet-hell/icon-flak",
    ranks: 2,
  },
  ricochet: {
    title: "Ricochet",
    text: "Shots bounce off rock, and hit harder after.",
    icon: "bullet-hell/icon-ricochet",
    ranks: 1,
  },
  wingman: {
    title: "Wingman",
    text: "A drone flies with you and picks its own targets.",
    icon: "bullet-hell/icon-wingman",
    ranks: 2,
  },
  shockwave: {
    title: "Shockwave",
    text: "A teleport lands with a blast that clears bullets.",
    icon: "bullet-hell/icon-shockwave",
    ranks: 2,
  },
  capacitor: {
    title: "Capacitor",
    text: "Teleport recharges a quarter sooner.",
    icon: "bullet-hell/icon-capacitor",
    ranks: 2,
  },
  satellite: {
    title: "Satellite",
    text: "A small moon circles you and swallows bullets.",
    icon: "bullet-hell/icon-satellite",
    ranks: 2,
  },
  scoop: {
    title: "Scoop",
    text: "Graze from further off. Bombs charge twice as fast.",
    icon: "bullet-hell/icon-scoop",
    ranks: 1,
  },
  repair: {
    title: "Repair",
    text: "Mends the whole hull. Loads a bomb if there is room.",
    icon: "bullet-hell/icon-repair",
    ranks: 0,
  },
} as const;

export type UpgradeName = keyof typeof UPGRADES;

/** The upgrades that would do the ship some good now. */
export function usefulUpgrades({ ship, grazes }: Run): UpgradeName[] {
  return (Object.keys(UPGRADES) as UpgradeName[]).filter((name) => {
    if (name === "repair") return ship.hull < FULL_HULL;
    if (name === "scoop" && grazes >= GRAZES_PER_SECTOR) return false;
    return rankOf(ship, name) < UPGRADES[name].ranks;
  });
}

export function fitUpgrade(ship: Ship, name: UpgradeName): void {
  ship.level++;
  if (name === "repair") repair(ship);
  else ship.upgrades[name] = rankOf(ship, name) + 1;
}
