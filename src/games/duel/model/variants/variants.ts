import type { Seat } from "#engine/model/actions";
import type { Duel } from "../state";
import { capsules } from "./capsules";
import { handicap } from "./handicap";
import { movingWalls } from "./moving-walls";
import { ricochets } from "./ricochets";
import { suddenDeath } from "./sudden-death";
import { isOn, type Variant } from "./variant";

/** In the order in which they act. */
export const VARIANTS: readonly Variant[] = [capsules, ricochets, movingWalls, suddenDeath, handicap];

export function variantsOf(duel: Pick<Duel, "options">): Variant[] {
  return VARIANTS.filter((variant) => isOn(variant, duel));
}

export function startingLives(duel: Duel, seat: Seat): number {
  return variantsOf(duel).reduce(
    (lives, variant) => variant.lives?.(lives, seat, duel) ?? lives,
    duel.level.lives,
  );
}
