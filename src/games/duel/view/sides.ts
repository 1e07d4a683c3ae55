import type { Colour } from "#engine/art/palette";
import type { GameSetup } from "#engine/model/setup";
import type { BySeat } from "../model/field";
import { isForTwo } from "../model/mode";

/** How one seat's things look. */
export interface Side {
  readonly deep: Colour;
  readonly shade: Colour;
  readonly colour: Colour;
  readonly light: Colour;
  readonly life: string;
  readonly glint: string;
  readonly deck: string;
  readonly wall: string;
}

export const SIDES: BySeat<Side> = [
  {
    deep: "cyanDeep",
    shade: "cyanDark",
    colour: "cyan",
    light: "cyanLight",
    life: "duel/life-bottom",
    glint: "common/glint-cyan",
    deck: "duel/deck-bottom",
    wall: "duel/wall-bottom",
  },
  {
    deep: "amberDeep",
    shade: "amberDark",
    colour: "amber",
    light: "amberLight",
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
