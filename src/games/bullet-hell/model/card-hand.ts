// Choosing one of a row of cards, by a card's own key, by the pointer, or by stepping along the row.

import { type Controller, wasPressed } from "#engine/model/controller";
import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { type Box, contains, type Vector, wrap } from "#engine/physics/vector";
import type { Run } from "./run";

/** The control that takes each card outright. */
export const CARD_CONTROLS: readonly string[] = ["card-1", "card-2", "card-3"];
/** The cards slide in for this long. Until they lie still, only a card's own key takes it. */
export const DEAL_TICKS: number = seconds(0.4);

/** In pixels: the strip under a card that names its key, and is part of its target. */
const LABEL_HEIGHT = 24;
/** How far a stick must lean to step to the next card. */
const FLICK = 0.6;

export interface Hand {
  selected: number;
  age: number;
  /** The pointer and the stick's lean as they were last tick, since only a change selects. */
  pointer: Vector;
  lean: number;
}

export function dealCards({ seats: [controller] }: Run, selected: number): Hand {
  return { selected, age: 0, pointer: controller.pointer, lean: leanOf(controller) };
}

/** One tick of choosing. Returns the index of the card that is taken, or -1. */
export function pickCard(run: Run, hand: Hand, cards: readonly Box[]): number {
  const [controller] = run.seats;
  const before = hand.selected;
  hand.age++;
  moveSelection(hand, controller, cards);
  if (hand.selected !== before) emit(run, "card-selected", run.ship);

  const byNumber = CARD_CONTROLS.findIndex((control) => wasPressed(controller, control));
  if (byNumber >= 0 || hand.age < DEAL_TICKS) return byNumber;
  return wasPressed(controller, "confirm") ? hand.selected : -1;
}

/** The control that takes the card at a point of the stage, if there is one. */
export function cardControlAt(hand: Hand, cards: readonly Box[], point: Vector): string | undefined {
  return hand.age >= DEAL_TICKS ? CARD_CONTROLS[cardAt(cards, point)] : undefined;
}

function moveSelection(hand: Hand, controller: Controller, cards: readonly Box[]): void {
  const { pointer } = controller;
  const hasPointed = pointer.x !== hand.pointer.x || pointer.y !== hand.pointer.y;
  if (hasPointed && cardAt(cards, pointer) >= 0) hand.selected = cardAt(cards, pointer);

  const lean = leanOf(controller);
  const keyStep = Number(wasPressed(controller, "right")) - Number(wasPressed(controller, "left"));
  hand.selected = wrap(hand.selected + (keyStep || (lean === hand.lean ? 0 : lean)), cards.length);
  hand.pointer = pointer;
  hand.lean = lean;
}

function cardAt(cards: readonly Box[], { x, y }: Vector): number {
  return cards.findIndex((card) => contains({ ...card, height: card.height + LABEL_HEIGHT }, x, y));
}

function leanOf({ move }: Controller): number {
  return Math.abs(move.x) > FLICK ? Math.sign(move.x) : 0;
}
