// One life each, and before long the ends of the field close in, until the ships are face to face.

import { perSecond, seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { clamp } from "#engine/physics/vector";
import { CENTRE, FIELD } from "../field";
import type { Duel } from "../state";
import type { Variant } from "./variant";

export const CLOSING_AT: number = seconds(15);
/** In pixels per tick, and in pixels. */
const CLOSING_SPEED: number = perSecond(7);
const MOST_INSET: number = FIELD.width / 2 - 26;

export const suddenDeath: Variant = {
  option: "sudden",
  values: ["on"],

  lives: (): number => 1,

  startRound(duel: Duel): void {
    duel.inset = 0;
  },

  tick(duel: Duel): void {
    if (duel.phaseAge === CLOSING_AT) emit(duel, "closing", CENTRE);
    duel.inset = clamp((duel.phaseAge - CLOSING_AT) * CLOSING_SPEED, 0, MOST_INSET);
  },
};
