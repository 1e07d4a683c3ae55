import type { Ink } from "#engine/art/palette";
import type { GameSetup } from "#engine/model/setup";
import type { BySeat } from "../model/field";
import { isForTwo } from "../model/mode";

/** How one seat's things look. */
export interface Side {
  readonly deep: Ink;
  readonly shade: Ink;
  readonly ink: Ink;
  readonly light: Ink;
  readonly life: string;
  readonly glint: string;
  readonly deck: string;
  readonly wall: string;
}

export const SIDES: BySeat<Side> = [
  {
    deep: "a",
    shade: "b",
    ink: "c",
    light: "d",
    life: "duel/life-bottom",
    glint: "common/glint-cyan",
    deck: "duel/deck-bottom",
    wall: "duel/wall-bottom",
  },
  {
    deep: "e",
    shade: "f",
    ink: "g",
    light: "h",
    life: "duel/life-top",
    glint: "common/glint-amber",
    deck: "duel/deck-top",
    wall: "duel/wall-top",
  },
];

export const COLOUR_NAMES: BySeat<string> = ["Cyan", "Amber"];

const SOLO_NAMES: BySeat<string> = ["You", "Computer"];

export function seatNames(setup: GameSetup): BySeat<string> {
  return isForTwo(setup) ? COLOUR_NAMES : SOLO_NAMES;
}
