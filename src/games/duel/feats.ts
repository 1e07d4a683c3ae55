import { levelsOf } from "#content/levels";
import type { Seat } from "#engine/model/actions";
import { DIFFICULTY_NAMES, type Difficulty } from "#engine/model/setup";
import { type Feat, isAtLeast, type Measure } from "#games/feats";
import type { Figures } from "#games/logbook-figures";
import { duel as duelGame } from "./game";
import { BOTTOM, rivalOf, TOP } from "./model/field";
import { countAllies } from "./model/grid";
import { ladderRival, RIVALS } from "./model/ladder";
import { checkWinner, isForTwo, winsOf } from "./model/matches";
import type { Duel } from "./model/state";
import { variantsOf } from "./model/variants/variants";
import { hasBeatenComputer, isFightingComputer, strengthsBeaten } from "./win-record";

const LIVES = 3;

/** The lives taken from the computer. On a grid with more than three, only the win makes the third. */
function livesTaken(duel: Duel): number {
  if (hasBeatenComputer(duel)) return LIVES;
  return isFightingComputer(duel) ? Math.min(LIVES - 1, duel.ships[TOP].livesLost) : 0;
}

function isUnhurt({ ships }: Duel): boolean {
  return ships[BOTTOM].livesLost === 0;
}

function beat(difficulty: Difficulty): Omit<Feat<Duel>, "title" | "tier" | "emblem"> {
  return {
    id: difficulty,
    task: `Beat the computer on ${DIFFICULTY_NAMES[difficulty]}.`,
    goal: LIVES,
    unit: "lives",
    on: ["ship-lost"],
    measure: (duel: Duel): number => (isAtLeast(difficulty, duel) ? livesTaken(duel) : 0),
  };
}

/** The rung of the ladder that has just been won, from 1. */
function rungWon(duel: Duel): Measure {
  const rival = ladderRival(duel.setup);
  return rival !== undefined && checkWinner(duel) === BOTTOM && RIVALS.indexOf(rival) + 1;
}

function climb(id: string, goal: number): Omit<Feat<Duel>, "title" | "task" | "tier" | "emblem"> {
  return { id, goal, unit: "rivals", on: ["match-won"], measure: rungWon };
}

/** The seat of a person who has won the whole game. */
function victor(duel: Duel): Seat | undefined {
  const winner = checkWinner(duel);
  return winner === BOTTOM || (winner === TOP && isForTwo(duel.setup)) ? winner : undefined;
}

export const FEATS: readonly Feat<Duel>[] = [
  { ...beat("rogue"), title: "First Blood", tier: "bronze", emblem: "duel/ship-bottom" },
  {
    id: "direct-hit",
    title: "Open Lane",
    task: "Hit the computer with your own blast.",
    tier: "bronze",
    emblem: "logbook/target",
    goal: 1,
    on: ["ship-lost"],
    measure: ({ setup, ships }: Duel): Measure => !isForTwo(setup) && ships[TOP].wreck?.by === "rival",
  },
  {
    id: "friend",
    title: "Friendly Fire",
    task: "Finish a match for two in which both score.",
    tier: "bronze",
    emblem: "logbook/swords",
    goal: 1,
    on: ["match-won"],
    measure: ({ setup, ships }: Duel): Measure => isForTwo(setup) && ships.every(({ score }) => score > 0),
  },
  { ...beat("classic"), title: "Fair Fight", tier: "bronze", emblem: "duel/ally-top" },
  {
    id: "mayhem",
    title: "House Rules",
    task: "Win with three variants on at once.",
    tier: "bronze",
    emblem: "duel/capsule-burst",
    goal: 3,
    unit: "variants",
    on: ["match-won"],
    measure: (duel: Duel): Measure => victor(duel) !== undefined && variantsOf(duel).length,
  },
  {
    ...climb("half-ladder", 4),
    title: "Halfway Up",
    task: "Beat Tock, the ladder's fourth rival.",
    tier: "silver",
    emblem: "logbook/clock",
  },
  {
    id: "decider",
    title: "Down to the Wire",
    task: "Win a set in its deciding match.",
    tier: "silver",
    emblem: "duel/star-top",
    goal: 1,
    on: ["match-won"],
    measure(duel: Duel): Measure {
      const seat = victor(duel);
      return (
        seat !== undefined && duel.set !== undefined && winsOf(duel.set, rivalOf(seat)) === duel.set.wins - 1
      );
    },
  },
  {
    id: "majority",
    title: "Landslide",
    task: "Hold 70% of the grid against the computer.",
    tier: "silver",
    emblem: "duel/ally-bottom",
    goal: 70,
    unit: "percent",
    on: ["flip"],
    measure: (duel: Duel): Measure =>
      isFightingComputer(duel) &&
      Math.floor((100 * countAllies(duel.grid, BOTTOM)) / duel.grid.enemies.length),
  },
  {
    id: "last-life",
    title: "By a Thread",
    task: "Beat the computer on your last life.",
    tier: "silver",
    emblem: "logbook/heart",
    goal: 1,
    on: ["match-won"],
    measure: (duel: Duel): Measure => hasBeatenComputer(duel) && duel.ships[BOTTOM].lives === 1,
  },
  {
    id: "clean-sheet",
    title: "Clean Sheet",
    task: "Beat the computer, and lose no life.",
    tier: "silver",
    emblem: "logbook/shield",
    goal: LIVES,
    unit: "lives",
    on: ["ship-lost"],
    measure: (duel: Duel): Measure => isUnhurt(duel) && livesTaken(duel),
  },
  {
    id: "every-grid",
    title: "Grand Tour",
    task: "Beat the computer on every grid.",
    tier: "silver",
    emblem: "logbook/flag",
    goal: (): number => levelsOf(duelGame).size,
    unit: "grids",
    total: (figures: Figures): number => strengthsBeaten(figures).filter(Boolean).length,
  },
  { ...beat("master"), title: "Master Class", tier: "silver", emblem: "duel/ship-top" },
  {
    ...climb("champion", RIVALS.length),
    title: "Usurper",
    task: "Beat Queen Nox, the ladder's champion.",
    tier: "gold",
    emblem: "logbook/laurel",
  },
  { ...beat("inhuman"), title: "Turing Test", tier: "gold", emblem: "logbook/skull" },
  {
    id: "perfect",
    title: "Checkmate",
    task: "Beat the computer on InHuman, and lose no life.",
    tier: "gold",
    emblem: "logbook/crown",
    goal: LIVES,
    unit: "lives",
    on: ["ship-lost"],
    measure: (duel: Duel): Measure => isAtLeast("inhuman", duel) && isUnhurt(duel) && livesTaken(duel),
  },
];
