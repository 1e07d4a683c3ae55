// Duel's tables, and the ways to start a game for each.

import type { Levels } from "#engine/model/mode";
import type { Options } from "#engine/model/setup";
import { type DifficultyPreset, difficultyPresets, type Progress, type Start } from "#games/presentation";
import type { StartPage } from "#games/start-page";
import type { StartRequest } from "#games/start-request";
import { STANDARD_LEVEL } from "./model/matches";
import type { DuelLevel } from "./model/state";
import { variantsOf } from "./model/variants/variants";
import { CHARACTERS } from "./view/rivals";
import { nextRival } from "./win-record";

const OPPONENTS: readonly DifficultyPreset[] = [
  ...difficultyPresets({
    rogue: "The computer is slow to shoot and slower to dodge.",
    classic: "The computer fights for the grid, and takes the odd shot at you.",
    master: "The computer dodges well, and looks for a lane to your ship.",
    inhuman: "The computer never hesitates, and hunts you down.",
  }),
  {
    id: "two-players",
    label: "2 players",
    hint: "Share the keyboard or the screen, or take a pad each.",
    difficulty: "classic",
    options: { players: 2 },
  },
];

const STANDARD: readonly DifficultyPreset[] = OPPONENTS.map((preset) => ({ ...preset, variant: "Standard" }));

const CUSTOM: readonly DifficultyPreset[] = OPPONENTS.map((preset) => ({
  ...preset,
  id: `custom-${preset.id}`,
  variant: "Custom",
  options: { ...preset.options, variant: "custom" },
}));

const LADDER: DifficultyPreset = {
  id: "ladder",
  label: "Ladder",
  hint: "Eight rivals, each with a habit to use against them.",
  difficulty: "classic",
  variant: "Ladder",
  options: { variant: "ladder" },
};

export const PRESETS: readonly DifficultyPreset[] = [...STANDARD, ...CUSTOM, LADDER];

export const LADDER_PAGE: Start = {
  label: "See the ladder",
  hint: "Meet the rivals, or play one of them again.",
  page: async (): Promise<StartPage> => (await import("./menu/ladder-page")).ladderPage,
};

const CUSTOM_STARTS: readonly Start[] = [
  { label: "First to three", hint: "A set of matches, each on another grid.", options: { set: 3 } },
  { label: "First to five", hint: "A long set, over as many as nine grids.", options: { set: 5 } },
  {
    label: "Mayhem",
    hint: "One match with capsules, ricochets and moving walls.",
    options: { capsules: "on", ricochets: "on", walls: "on" },
  },
  {
    label: "House rules",
    hint: "Mix your own set, variants and handicap.",
    page: async (): Promise<StartPage> => (await import("./menu/rules-page")).rulesPage,
  },
];

export function starts(
  progress: Progress,
  levels: Levels<DuelLevel>,
  preset?: DifficultyPreset,
): readonly Start[] {
  if (preset?.options?.variant === "custom") return CUSTOM_STARTS;
  if (preset === LADDER) {
    const rival = nextRival(progress);
    const { name, lines } = CHARACTERS[rival];
    return [{ label: `Challenge ${name}`, hint: `"${lines.calm}"`, options: { rival } }, LADDER_PAGE];
  }

  const standard = levels.get(STANDARD_LEVEL);
  const others = [...levels].filter(([level]) => level !== STANDARD_LEVEL);
  return [
    ...(standard ? [{ label: standard.name, hint: standard.hint }] : []),
    ...others.map(([level, { name, hint }]) => ({ label: name, hint, level })),
  ];
}

/** A link may mix its options in any way. This finds their table, so that only standard matches share the standard ones. */
export function prepare(request: StartRequest): StartRequest {
  const { preset } = request;
  const options: Options = { ...preset.options, ...request.options };
  const { variant, rival, players, set = 1 } = options;

  if (players !== 2 && (variant === "ladder" || rival !== undefined))
    return { ...request, preset: LADDER, options: rival === undefined ? {} : { rival } };

  const custom = CUSTOM[STANDARD.indexOf(preset)];
  return custom && (set !== 1 || variantsOf({ options }).length > 0)
    ? { ...request, preset: custom }
    : request;
}
