// Help for the weaker player: one more life, and at the second step a shield in every round too.

import type { Seat } from "#engine/model/actions";
import type { BySeat } from "../field";
import type { Duel } from "../state";
import type { Variant } from "./variant";

const STEPS: BySeat<readonly string[]> = [
  ["cyan-1", "cyan-2"],
  ["amber-1", "amber-2"],
];

/** From 0 for none, to 2. */
function helpFor(seat: Seat, { options }: Pick<Duel, "options">): number {
  return STEPS[seat].indexOf(String(options.handicap)) + 1;
}

export const handicap: Variant = {
  option: "handicap",
  values: STEPS.flat(),

  lives: (lives: number, seat: Seat, duel: Duel): number => lives + Math.min(1, helpFor(seat, duel)),

  startRound(duel: Duel): void {
    for (const ship of duel.ships) if (helpFor(ship.seat, duel) === 2) ship.hasShield = true;
  },
};
