import { capsules } from "../model/variants/capsules";
import { handicap } from "../model/variants/handicap";
import { movingWalls } from "../model/variants/moving-walls";
import { ricochets } from "../model/variants/ricochets";
import { suddenDeath } from "../model/variants/sudden-death";
import type { Variant } from "../model/variants/variant";

interface Wording {
  readonly name: string;
  /** At most 66 characters. */
  readonly hint: string;
  readonly icon: string;
}

const WORDINGS: ReadonlyMap<Variant, Wording> = new Map([
  [
    capsules,
    {
      name: "Capsules",
      hint: "Shoot a capsule first, for a shield, a lance or a burst",
      icon: "duel/capsule-lance",
    },
  ],
  [
    ricochets,
    {
      name: "Ricochets",
      hint: "Fire on the move to slant a blast. Blasts bounce off the rails",
      icon: "duel/ricochet",
    },
  ],
  [
    movingWalls,
    {
      name: "Moving walls",
      hint: "A brick stops one blast, yours too, and then grows back",
      icon: "duel/wall-icon",
    },
  ],
  [
    suddenDeath,
    {
      name: "Sudden death",
      hint: "One life each, and after 15 seconds the sides close in",
      icon: "duel/closing",
    },
  ],
  [
    handicap,
    {
      name: "Handicap",
      hint: "The weaker player gets a life more, or that and a shield a round",
      icon: "duel/scales",
    },
  ],
]);

export function wordingOf(variant: Variant): Wording {
  return WORDINGS.get(variant) as Wording;
}
