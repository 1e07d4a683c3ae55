import type { Control } from "#engine/input/control-scheme";
import { difficultyPresets, type GamePresentation, type Help, type Result } from "#games/presentation";
import { sight } from "./ghost/poses";
import { GHOST_OPTION, ghostView } from "./ghost/view";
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

const HELP: Help = {
  goal:
    "Outrun the serpent to each planet's portal, and stomp the boss that guards it. Jump twice, sprint for " +
    "long leaps, and roll through danger. Time and wounds eat the bonus that you bank at the portal.",
  things: [
    { sheet: "serpent/head", name: "The serpent", note: "Its touch costs a life" },
    { sheet: "side-scroll/checkpoint-lit", name: "Checkpoint", note: "Your next life starts here" },
    { sheet: "side-scroll/crystal", name: "Crystal", note: "10 points; 100 give a life" },
    { sheet: "side-scroll/relic", name: "Relic", note: "250 points; three a planet" },
    { sheet: "side-scroll/robot", name: "Robot", note: "Patrols. Stomp for 50" },
    { sheet: "side-scroll/soldier", name: "Soldier", note: "Fires a fan. Stomp for 100" },
    { sheet: "side-scroll/squid", name: "Squid", note: "Lasers below. Stomp for 100" },
    { sheet: "side-scroll/ufo", name: "UFO", note: "Gives chase. Stomp for 150" },
    { sheet: "side-scroll/bug", name: "Giant bug", note: "Spits. Too spiny to stomp" },
    { sheet: "side-scroll/health", name: "Health", note: "Heals 20; the heart heals all" },
    { sheet: "side-scroll/life", name: "Helmet", note: "An extra life" },
    { sheet: "side-scroll/shield", name: "Shield", note: "Invincible for 8 seconds" },
    { sheet: "side-scroll/boost", name: "Boost", note: "Endless sprint for 10 seconds" },
    { sheet: "side-scroll/toxin", name: "Toxin", note: "Costs 20 health" },
    { sheet: "side-scroll/brittle", name: "Cracked helmet", note: "Double damage for 10 seconds" },
    { sheet: "side-scroll/sludge", name: "Weight", note: "Slows you for 4 seconds" },
  ],
};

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
