import type { Control } from "#engine/input/control-scheme";
import type { Levels } from "#engine/model/mode";
import {
  difficultyPresets,
  type GamePresentation,
  type Progress,
  type Result,
  type Start,
} from "#games/presentation";
import { ENEMY_BLAST, SHIP_BLASTS } from "./model/blast-kinds";
import { FACE_DOWN, FACE_UP, RESET } from "./model/cheats";
import { BOTTOM, TOP } from "./model/field";
import { checkWinner } from "./model/lives";
import { isForTwo, STANDARD_LEVEL } from "./model/mode";
import { ALLY_SHEETS, SHIP_SHEETS } from "./model/sprites";
import type { Duel, DuelLevel } from "./model/state";
import { duelCues } from "./view/cues";
import { drawPoster } from "./view/poster";
import { COLOUR_NAMES, seatNames } from "./view/sides";
import { duelView } from "./view/view";

const CONTROLS: readonly Control[] = [
  { id: "left", label: "Left", seat: BOTTOM, keys: ["ArrowLeft"], pad: ["Left"] },
  { id: "right", label: "Right", seat: BOTTOM, keys: ["ArrowRight"], pad: ["Right"] },
  {
    id: "fire",
    label: "Fire",
    seat: BOTTOM,
    keys: ["ArrowDown", "ArrowUp", "Mouse0"],
    pad: ["A", "RT"],
  },
  { id: "left", label: "Left", seat: TOP, keys: ["KeyA"], pad: ["Left"] },
  { id: "right", label: "Right", seat: TOP, keys: ["KeyD"], pad: ["Right"] },
  { id: "fire", label: "Fire", seat: TOP, keys: ["KeyS", "KeyW"], pad: ["A", "RT"] },
  ...(
    [
      [FACE_DOWN, "KeyJ"],
      [RESET, "KeyK"],
      [FACE_UP, "KeyL"],
    ] as const
  ).map(([cheat, key]) => ({
    id: cheat.control,
    label: `Cheat: ${cheat.label.toLowerCase()}`,
    keys: [key],
    pad: [],
    isCheat: true,
  })),
];

function starts(_progress: Progress, levels: Levels<DuelLevel>): Start[] {
  const standard = levels.get(STANDARD_LEVEL);
  const others = [...levels].filter(([level]) => level !== STANDARD_LEVEL);

  return [
    ...(standard ? [{ label: standard.name, hint: standard.hint }] : []),
    ...others.map(([level, { name, hint }]) => ({ label: name, hint, level })),
  ];
}

function result(duel: Duel): Result {
  const { ships, setup, hits, level } = duel;
  const [bottom, top] = ships;
  const names = seatNames(setup);
  const winner = checkWinner(duel) === TOP ? TOP : BOTTOM;
  // A match that is given up has no winner, and ranks with the bottom ship's points.
  const personWon = checkWinner(duel) !== null && (isForTwo(setup) || winner === BOTTOM);
  const ofBoth = (figure: "livesLost" | "score"): string =>
    ships.map((ship) => `${names[ship.seat]} ${ship[figure]}`).join(" : ");

  return {
    headline: !isForTwo(setup) && personWon ? "You win" : `${names[winner]} wins`,
    score: personWon ? bottom.score + top.score : bottom.score,
    scoreLabel: personWon ? "Both ships' points" : undefined,
    livesLost: ships[personWon ? winner : BOTTOM].livesLost,
    facts: [
      ["Lives lost", ofBoth("livesLost")],
      ["Points", ofBoth("score")],
      ["Hits", `${hits}`],
    ],
    note: level.name.slice(0, 28),
    seatNames: names,
    isVoid: duel.cheated,
  };
}

export const presentation: GamePresentation<Duel, DuelLevel> = {
  title: "Duel",
  tagline: "Turn the swarm against a friend or the computer.",
  poster: drawPoster,
  help: {
    goal:
      "Take your rival's three lives. Shoot the enemies that face you: they flip, join you and fire the " +
      "other way. Your blast passes through your allies, so a cleared column is a lane to your rival.",
    things: [
      { sheet: SHIP_SHEETS[BOTTOM], name: "Cyan", note: "The bottom seat" },
      { sheet: SHIP_SHEETS[TOP], name: "Amber", note: "A friend, or the computer" },
      { sheet: ALLY_SHEETS[BOTTOM], name: "Cyan's ally", note: "Fires up. Amber can flip it" },
      { sheet: ALLY_SHEETS[TOP], name: "Amber's ally", note: "Fires down. Cyan can flip it" },
      {
        sheet: SHIP_BLASTS[BOTTOM].sheet,
        name: "Your blast, one at a time",
        note: "A flip scores 10, rising to 60",
      },
      { sheet: ENEMY_BLAST.sheet, name: "Enemy blast", note: "More of them with every flip" },
      { sheet: "duel/sight", name: "Sight", note: "Marks what your blast will hit" },
      { sheet: "duel/knot", name: "Tug of war", note: "Shows who holds the grid" },
    ],
  },

  presets: [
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
  ],
  starts,

  controls: {
    controls: CONTROLS,
    mouse: "Move",
    sticks: { move: "Move" },
    touch: { drag: true },
    seatNames: COLOUR_NAMES,
  },
  controlsCardBottom: 306,
  controlsCardSeconds: 4,
  view: duelView,
  cues: duelCues,
  music: (): string => "duel",
  result,
};
