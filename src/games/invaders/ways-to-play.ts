// What the menu offers: the tables, the partner, and the worlds to start from.

import type { Levels } from "#engine/model/mode";
import type { Difficulty, Options, OptionValue } from "#engine/model/setup";
import {
  type ChoiceRow,
  type DifficultyPreset,
  difficultyPresets,
  type Progress,
  playersOf,
  type Start,
} from "#games/presentation";
import { isOriginal } from "./model/rules";
import { opensWorld, type Wave } from "./model/wave";
import { SCENERY } from "./view/worlds";

const CAMPAIGN_HINTS: Readonly<Record<Difficulty, string>> = {
  rogue: "Slow bullets, and a shield each wave. Win after three, or go on.",
  classic: "Three lives, and bullets that start slow and grow faster.",
  master: "Two lives, more fire and faster, and fiercer motherships.",
  inhuman: "One life, one shield a wave, no bunkers. Shoot as much as you like.",
};

const ORIGINAL_HINTS: Readonly<Record<Difficulty, string>> = {
  rogue: "Slow bullets, and a shield each wave.",
  classic: "Three lives, one shot at a time, and no end to the waves.",
  master: "Two lives, no bunkers, a longer stride and faster fire.",
  inhuman: "One life, no bunkers, a hail of fire. Shoot as much as you like.",
};

const CUSTOM: DifficultyPreset = {
  id: "custom",
  label: "Custom",
  hint: "Classic, with the rules that you set in Options.",
  difficulty: "classic",
  options: { custom: true },
};

const PARTNER: ChoiceRow = {
  id: "partner",
  label: "Partner",
  choices: [
    ["friend", "A friend"],
    ["computer", "Computer"],
  ],
  initial: "friend",
  hintOf: (value: OptionValue): string =>
    value === "friend"
      ? "Share the keyboard or the screen, or take a pad each."
      : "The computer drives the amber cannon, and comes to your rescue.",
};

/** The four difficulties and Custom. Their ids start with `prefix`. */
function tables(
  prefix: string,
  variant: string,
  hints: typeof CAMPAIGN_HINTS,
  options: Options,
): DifficultyPreset[] {
  return [...difficultyPresets(hints), CUSTOM].map((preset) => ({
    ...preset,
    id: prefix + preset.id,
    variant,
    options: { ...preset.options, ...options },
  }));
}

export const PRESETS: readonly DifficultyPreset[] = [
  ...tables("", "Campaign", CAMPAIGN_HINTS, {}),
  ...tables("pair-", "Campaign", CAMPAIGN_HINTS, { players: 2 }),
  ...tables("original-", "Original", ORIGINAL_HINTS, { variant: "original" }),
  ...tables("original-pair-", "Original", ORIGINAL_HINTS, { variant: "original", players: 2 }),
];

export function choices(preset: DifficultyPreset): ChoiceRow[] {
  return playersOf(preset) > 1 ? [PARTNER] : [];
}

/** The beginning, and each world that has been reached. */
export function starts(progress: Progress, levels: Levels<Wave>, preset: DifficultyPreset): Start[] {
  const together =
    playersOf(preset) > 1
      ? " Drive to a fallen partner to save a life. Fire side by side to fuse your shots."
      : "";
  if (isOriginal(preset.options ?? {}))
    return [
      {
        label: "Play",
        hint: `The classic game: two formations in turn, without end, and no capsules.${together}`,
      },
    ];

  const waves = [...levels];
  const reached = waves.flatMap(([level, { world, title }], index) =>
    index > 0 && opensWorld(waves, index) && progress.has(level)
      ? {
          label: `From ${SCENERY[world].name}`,
          hint: `Begin at wave ${index + 1}, ${title}, with no points.`,
          level,
        }
      : [],
  );
  const hint = `${waves.length} waves, from the Moon to the rift. Aim well to multiply your points.${together}`;
  return [{ label: "Play", hint }, ...reached];
}
