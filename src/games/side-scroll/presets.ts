import { type DifficultyPreset, difficultyPresets } from "#games/presentation";

export const PRESETS: readonly DifficultyPreset[] = difficultyPresets({
  rogue: "Half damage, a serpent in no hurry, and five lives in a full run.",
  classic: "Keep moving and the serpent stays behind. Three lives in a full run.",
  master: "Harder knocks, a serpent that punishes a pause, and two lives.",
  inhuman: "Double damage, the serpent at your heels, and one life.",
});
