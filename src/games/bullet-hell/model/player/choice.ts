import { wasPressed } from "#engine/model/controller";
import { STAGE_WIDTH, seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { type Box, contains, type Vector } from "#engine/physics/vector";
import { cardControlAt, DEAL_TICKS, dealCards, type Hand, pickCard } from "../card-hand";
import type { Run } from "../run";
import { fitUpgrade } from "./build";
import { makeSafe } from "./damage";
import { experienceNeeded } from "./experience";
import { drawOffers } from "./offers";
import { UPGRADES, type UpgradeName } from "./upgrades";

/** Where the cards lie on the stage. */
export const CARDS: readonly Box[] = [-1, 0, 1].map((place) => ({
  x: STAGE_WIDTH / 2 + place * 160 - 76,
  y: 94,
  width: 152,
  height: 174,
}));

export const REROLL = "reroll";
export const REROLL_BUTTON: Box = { x: STAGE_WIDTH / 2 - 64, y: 294, width: 128, height: 24 };

const SAFE_AFTER_CHOICE: number = seconds(0.75);

/** The world stands still while this is open. */
export interface Choice extends Hand {
  readonly offers: readonly UpgradeName[];
}

export function offerUpgrades(run: Run): void {
  const { ship } = run;
  if (ship.experience < experienceNeeded(ship) || run.ending) return;

  deal(run, []);
  emit(run, "level-up", ship);
}

function deal(run: Run, refused: readonly UpgradeName[]): void {
  const offers = drawOffers(run, CARDS.length, refused);
  run.choice = { ...dealCards(run, 1), offers };
}

function reroll(run: Run, { offers }: Choice): void {
  const { ship } = run;
  emit(run, ship.rerolls > 0 ? "rerolled" : "refused", ship);
  if (ship.rerolls === 0) return;

  ship.rerolls--;
  deal(run, offers);
}

export function choose(run: Run, choice: Choice): void {
  const upgrade = choice.offers[pickCard(run, choice, CARDS)];
  if (upgrade) take(run, upgrade);
  else if (choice.age >= DEAL_TICKS && wasPressed(run.seats[0], REROLL)) reroll(run, choice);
}

function take(run: Run, upgrade: UpgradeName): void {
  const { ship } = run;
  const { kind, title, icon } = UPGRADES[upgrade];

  ship.experience -= experienceNeeded(ship);
  fitUpgrade(run, upgrade);
  makeSafe(ship, SAFE_AFTER_CHOICE);
  run.choice = null;
  emit(run, kind === "evolution" ? "evolved" : "upgraded", ship, { text: title, sheet: icon });
}

/** The control of the card or the button at a point of the stage, if there is one. */
export function choiceControlAt({ choice }: Run, point: Vector): string | undefined {
  if (!choice || choice.age < DEAL_TICKS) return undefined;
  return contains(REROLL_BUTTON, point.x, point.y) ? REROLL : cardControlAt(choice, CARDS, point);
}
