import { type DifficultyPreset, difficultyPresets } from "#games/presentation";
import { RUSH } from "./model/route/rush";

const SECTORS: readonly DifficultyPreset[] = difficultyPresets({
  rogue: "Slow, thin fire, a hull that mends, and bombs that save you.",
  classic: "The patterns as they were drawn.",
  master: "Faster, denser, with narrower gaps.",
  inhuman: "Up to four thousand bullets at once.",
}).map((preset) => ({ ...preset, variant: "Sectors" }));

export const PRESETS: readonly DifficultyPreset[] = [
  ...SECTORS,
  ...SECTORS.map((preset) => ({
    ...preset,
    id: `rush-${preset.id}`,
    variant: "Rush",
    options: { variant: RUSH },
  })),
];
