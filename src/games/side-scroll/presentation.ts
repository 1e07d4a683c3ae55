import type { Control } from "#engine/input/control-scheme";
import { difficultyPresets, type GamePresentation, type Result } from "#games/presentation";
import { sight } from "./ghost/poses";
import { GHOST_OPTION, ghostView } from "./ghost/view";
import { HELP } from "./help";
import { CAMPAIGN, decidedWinner } from "./model/campaign";
import { type Level, TUTORIAL } from "./model/level";
import type { Run } from "./model/run";
import { starts } from "./starts";
import { sideScrollCues } from "./view/cues";
import { drawPoster } from "./view/poster";
import { sideScrollView } from "./view/view";

const LONGEST_NOTE = 28;

const CONTROLS: readonly Control[] = [
  { id: "left", label: "Left", keys: ["KeyA", "ArrowLeft"], pad: ["Left"] },
  { id: "right", label: "Right", keys: ["KeyD", "ArrowRight"], pad: ["Right"] },
  { id: "jump", label: "Jump", keys: ["Space", "KeyW", "ArrowUp"], pad: ["A"] },
  { id: "sprint", label: "Sprint", keys: ["KeyJ", "KeyX"], pad: ["X", "RT"], isHeld: true },
  { id: "roll", label: "Roll", keys: ["KeyK", "KeyC"], pad: ["B", "RB"] },
  { id: "skip", label: "Skip a story card", keys: ["Enter"], pad: ["Y"], minor: true },
];

function music({ phase, card, boss, bossHealth, serpent, level }: Run): string | null {
  if (phase === "card" && card === "outro") return "menu";
  if (boss) return bossHealth ? "boss" : null;
  // A frenzy after the boss is the last dash.
  return serpent?.isFrenzied && bossHealth === 0 ? "boss" : level.theme;
}

function result(run: Run): Result {
  const { levelName, level, options } = run;
  const isWon = decidedWinner(run) === 0;
  const hasEscaped = isWon && CAMPAIGN.has(levelName) && !options.singleLevel;
  const victory = hasEscaped ? "You escaped" : levelName === TUTORIAL ? "Training complete" : "Level clear";

  return {
    headline: isWon ? victory : "The chase is over",
    ticks: isWon && !hasEscaped ? run.clock : undefined,
    facts: [
      ["Reached", level.title],
      ["Levels cleared", `${run.levelsCleared}`],
      ["Relics found", `${run.relicsFound}`],
    ],
    note: hasEscaped ? "Escaped" : level.title.slice(0, LONGEST_NOTE),
    sequel: isWon && levelName === TUTORIAL ? { label: "Full run" } : undefined,
  };
}

export const presentation: GamePresentation<Run, Level> = {
  title: "Space Escape",
  tagline: "Outrun a giant serpent across four worlds.",
  poster: drawPoster,
  help: HELP,

  presets: difficultyPresets({
    rogue: "Five lives, half damage, and a serpent in no hurry.",
    classic: "Three lives. Keep moving and the serpent stays behind you.",
    master: "Two lives, harder knocks, and a serpent that punishes a pause.",
    inhuman: "One life, double damage, and the serpent at your heels.",
  }),
  starts,
  options: { heading: "Space Escape", rows: [GHOST_OPTION] },

  controls: {
    controls: CONTROLS,
    sticks: { move: "Run" },
    touch: { sticks: ["move"], buttons: ["jump", "sprint", "roll"] },
  },
  controlsCardBottom: 356,
  view: sideScrollView,
  ghosts: { sight, view: ghostView },
  cues: sideScrollCues,
  music,
  result,
};
