// The campaign and Original, as two rows of rules.

import type { ByDifficulty } from "#engine/model/setup";
import type { Species } from "./fleet/species";
import type { Rules } from "./rules";
import { EMPTY_WAVE, type Formation, type NamedWave } from "./wave";

export const VARIANT_NAMES = ["campaign", "original"] as const;

export type VariantName = (typeof VARIANT_NAMES)[number];

function elevenWide(...rows: readonly Species[]): Formation {
  return rows.map((species) => Array<Species>(11).fill(species));
}

/** They are no level files, so that no edit of the campaign changes them. */
export const ORIGINAL_WAVES: readonly NamedWave[] = [
  [
    "wave-1",
    {
      ...EMPTY_WAVE,
      title: "First Contact",
      hint: "Shoot them all before they land",
      formation: elevenWide("squid", "squid", "crab", "crab", "octopus"),
    },
  ],
  [
    "wave-2",
    {
      ...EMPTY_WAVE,
      title: "Heavy Company",
      hint: "They aim ahead of you: turn back to fool them",
      formation: elevenWide("squid", "crab", "crab", "octopus", "octopus"),
      height: 269,
      bunkers: "slices",
    },
  ],
];

export const VARIANTS: Readonly<Record<VariantName, (pick: ByDifficulty) => Rules>> = {
  campaign: (pick: ByDifficulty): Rules => ({
    lives: pick(3, 3, 2, 1),
    shotsInFlight: pick(1, 1, 1, null),
    shotSpeed: 660,
    bulletsInFlight: 3,
    bulletSpeeds: {
      slower: pick(90, 130, 170, 185),
      powerful: pick(125, 175, 225, 240),
      faster: pick(175, 235, 300, 320),
      plasma: pick(100, 115, 160, 175),
    },
    stride: pick(12, 12, 14, 16),
    fireChance: pick(0.4, 0.5, 0.65, 0.7),
    ferocity: pick(0.75, 1, 1.15, 1.2),
    bunkers: pick("by-wave", "by-wave", "by-wave", "none"),
    freeShield: pick(true, false, false, true),
    ownWaves: null,
    wavesPerTempo: null,
    hasEnding: true,
    earlyWin: pick(3, null, null, null),
    hasCapsules: true,
    hasChains: true,
    roofPoints: 0,
    medalPoints: 200,
  }),

  original: (pick: ByDifficulty): Rules => ({
    lives: pick(3, 3, 2, 1),
    shotsInFlight: pick(1, 1, 1, null),
    shotSpeed: 480,
    bulletsInFlight: 3,
    bulletSpeeds: {
      slower: pick(50, 150, 220, 360),
      powerful: pick(90, 210, 280, 420),
      faster: pick(140, 310, 360, 510),
      plasma: pick(90, 125, 160, 190),
    },
    stride: pick(12, 12, 20, 20),
    fireChance: pick(0.5, 0.6, 0.75, 0.9),
    ferocity: pick(0.75, 1, 1.15, 1.3),
    bunkers: pick("by-wave", "by-wave", "none", "none"),
    freeShield: pick(true, false, false, false),
    ownWaves: ORIGINAL_WAVES,
    wavesPerTempo: 12,
    hasEnding: false,
    earlyWin: null,
    hasCapsules: false,
    hasChains: false,
    roofPoints: 1,
    medalPoints: 0,
  }),
};
