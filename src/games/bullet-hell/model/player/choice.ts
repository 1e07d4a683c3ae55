import { type Controller, wasPressed } from "#engine/model/controller";
import { STAGE_WIDTH, seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { type Box, contains, type Vector, wrap } from "#engine/physics/vector";
import type { Run } from "../run";
import { fitUpgrade } from "./build";
import { makeSafe } from "./damage";
import { experienceNeeded } from "./experience";
import { drawOffers } from "./offers";
import { UPGRADES, type UpgradeName } from "./upgrades";

/** The control that takes each card outright. */
export const CARD_CONTROLS: readonly string[] = ["card-1", "card-2", "card-3"];

/** Where the cards lie on the stage. */
export const CARDS: readonly Box[] = [-1, 0, 1].map((place) => ({
  x: STAGE_WIDTH / 2 + place * 160 - 76,
  y: 94,
  width: 152,
  height: 174,
}));

export const REROLL = "reroll";
export const REROLL_BUTTON: Box = { x: STAGE_WIDTH / 2 - 64, y: 294, width: 128, height: 24 };

/** In pixels: the strip under a card that names its key, and is part of its target. */
const LABEL_HEIGHT = 24;

/** The cards slide in for this long. Until they lie still, only a card's own key takes it. */
export const DEAL_TICKS: number = seconds(0.4);
const SAFE_AFTER_CHOICE: number = seconds(0.75);

/** How far a stick must lean to step to the next card. */
const FLICK = 0.6;

/** The world stands still while this is open. */
export interface Choice {
  readonly offers: readonly UpgradeName[];
  selected: number;
  age: number;
  /** The pointer and the stick's lean as they were last tick, since only a change selects. */
  pointer: Vector;
  lean: number;
}

export function offerUpgrades(run: Run): void {
  const { ship } = run;
  if (ship.experience < experienceNeeded(ship) || run.ending) return;

  deal(run, []);
  emit(run, "level-up", ship);
}

function deal(run: Run, refused: readonly UpgradeName[]): void {
  const [controller] = run.seats;
  const offers = drawOffers(run, CARDS.length, refused);
  run.choice = { offers, selected: 1, age: 0, pointer: controller.pointer, lean: leanOf(controller) };
}

function reroll(run: Run, { offers }: Choice): void {
  const { ship } = run;
  emit(run, ship.rerolls > 0 ? "rerolled" : "refused", ship);
  if (ship.rerolls === 0) return;

  ship.rerolls--;
  deal(run, offers);
}

export function choose(run: Run, choice: Choice): void {
  const { ship } = run;
  const before = choice.selected;
  choice.age++;
  moveSelection(choice, run.seats[0]);
  if (choice.selected !== before) emit(run, "card-selected", ship);

  const upgrade = choice.offers[takenCard(choice, run.seats[0])];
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

function moveSelection(choice: Choice, controller: Controller): void {
  const { pointer } = controller;
  const hasPointed = pointer.x !== choice.pointer.x || pointer.y !== choice.pointer.y;
  if (hasPointed && cardAt(pointer) >= 0) choice.selected = cardAt(pointer);

  const lean = leanOf(controller);
  const keyStep = Number(wasPressed(controller, "right")) - Number(wasPressed(controller, "left"));
  choice.selected = wrap(choice.selected + (keyStep || (lean === choice.lean ? 0 : lean)), CARDS.length);
  choice.pointer = pointer;
  choice.lean = lean;
}

/** The index of the card taken this tick, or -1. */
function takenCard(choice: Choice, controller: Controller): number {
  const byNumber = CARD_CONTROLS.findIndex((control) => wasPressed(controller, control));
  if (byNumber >= 0 || choice.age < DEAL_TICKS) return byNumber;

  return wasPressed(controller, "confirm") ? choice.selected : -1;
}

/** The control of the card or the button at a point of the stage, if there is one. */
export function cardControlAt({ choice }: Run, point: Vector): string | undefined {
  if (!choice || choice.age < DEAL_TICKS) return undefined;
  return contains(REROLL_BUTTON, point.x, point.y) ? REROLL : CARD_CONTROLS[cardAt(point)];
}

function cardAt({ x, y }: Vector): number {
  return CARDS.findIndex((card) => contains({ ...card, height: card.height + LABEL_HEIGHT }, x, y));
}

function leanOf({ move }: Controller): number {
  return Math.abs(move.x) > FLICK ? Math.sign(move.x) : 0;
}
