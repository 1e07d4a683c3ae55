import type { Control } from "#engine/input/control-scheme";
import { RESTART } from "#engine/input/restart";
import type { GamePresentation } from "#games/presentation";
import { card } from "./card";
import { sight } from "./ghost/poses";
import { GHOST_OPTION, ghostView } from "./ghost/view";
import { HELP } from "./help";
import type { Level } from "./model/level";
import type { Run } from "./model/run";
import { prepare } from "./prepare";
import { PRESETS } from "./presets";
import { result } from "./result";
import { returnsTo, starts } from "./starts";
import { sideScrollCues } from "./view/cues";
import { listedCard } from "./view/story-cards";
import { sideScrollView } from "./view/view";

const CONTROLS: readonly Control[] = [
  { id: "left", label: "Left", keys: ["KeyA", "ArrowLeft"], pad: ["Left"] },
  { id: "right", label: "Right", keys: ["KeyD", "ArrowRight"], pad: ["Right"] },
  { id: "jump", label: "Jump", keys: ["Space", "KeyW", "ArrowUp"], pad: ["A"] },
  { id: "sprint", label: "Sprint", keys: ["KeyJ", "KeyX"], pad: ["X", "RT"], isHeld: true },
  { id: "roll", label: "Roll", keys: ["KeyK", "KeyC"], pad: ["B", "RB"] },
  { id: "skip", label: "Skip a story card", keys: ["Enter"], pad: ["Y"], minor: true },
  RESTART,
];

function music({ phase, card, boss, bossHealth, serpent, level }: Run): string | null {
  if (phase === "card" && card === "outro") return "menu";
  if (boss) return bossHealth ? "boss" : null;
  // A frenzy after the boss is the last dash.
  return serpent?.isFrenzied && bossHealth === 0 ? "boss" : level.music;
}

export const presentation: GamePresentation<Run, Level> = {
  ...card,
  help: HELP,

  presets: PRESETS,
  prepare,
  returnsTo,
  starts,
  options: { heading: "Space Escape", rows: [GHOST_OPTION] },

  controls: {
    controls: CONTROLS,
    sticks: { move: "Run" },
    touch: { sticks: ["move"], buttons: ["jump", "sprint", "roll"], choices: listedCard },
  },
  controlsCardBottom: 356,
  view: sideScrollView,
  ghosts: { sight, view: ghostView },
  cues: sideScrollCues,
  music,
  result,
};
