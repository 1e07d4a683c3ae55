import { seconds } from "#engine/model/units";
import { CARD_CONTROLS } from "../model/card-hand";
import { BUILDS, buildNamed } from "../model/player/builds";
import { type Choice, REROLL } from "../model/player/choice";
import { has } from "../model/player/ship";
import { UPGRADES, type UpgradeName } from "../model/player/upgrades";
import type { Run } from "../model/run";

const READING_TICKS: number = seconds(0.8);
/** How much the pilot wants a card. Of its build's parts, each is worth one less than the one before. */
const WORTH = {
  evolution: 100,
  repair: 90,
  part: 80,
  held: 50,
  weapon: 30,
  other: 20,
  priced: 10,
  supply: 0,
} as const;

/** The controls that take the card which best suits the setup's build, or ask for others if none does. */
export function pickCard(run: Run, { offers, age }: Choice): string[] {
  if (age < READING_TICKS) return [];

  const worths = offers.map((name) => worthOf(run, name));
  const best = Math.max(...worths);
  return best < WORTH.held && run.ship.rerolls > 0
    ? [REROLL]
    : CARD_CONTROLS.slice(worths.indexOf(best)).slice(0, 1);
}

function worthOf({ ship, setup }: Run, name: UpgradeName): number {
  const { kind, price } = UPGRADES[name];
  const wanted: readonly UpgradeName[] = BUILDS[buildNamed(setup.options)].parts;
  const place = wanted.indexOf(name);

  if (name === "repair") return WORTH.repair;
  if (place >= 0) return WORTH.part - place;
  if (has(ship, name)) return WORTH.held;
  if (price) return WORTH.priced;
  return kind === "gun" || kind === "system" ? WORTH.other : WORTH[kind];
}
