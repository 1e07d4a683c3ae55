import type { Hue } from "#engine/art/glow";
import type { Colour } from "#engine/art/palette";
import type { BySeat } from "../model/field";

/** How one seat's things look. */
export interface Side {
  readonly deep: Colour;
  readonly shade: Colour;
  readonly colour: Colour & Hue;
  readonly light: Colour;
  readonly life: string;
  readonly star: string;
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
    star: "duel/star-bottom",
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
    star: "duel/star-top",
    glint: "common/glint-amber",
    deck: "duel/deck-top",
    wall: "duel/wall-top",
  },
];
