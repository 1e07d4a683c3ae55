import { seconds } from "#engine/model/units";
import { type Feat, isAtLeast, type Measure } from "#games/feats";
import type { Figures } from "#games/logbook-figures";
import { allRelics, hasCleared, medalWon, relicsFound, worldsCleared } from "./level-record";
import { CAMPAIGN, FIRST_LEVEL } from "./model/campaign";
import { hasLives, isOnMap } from "./model/journey";
import { TUTORIAL } from "./model/level";
import type { Run } from "./model/run";
import { relicsHere } from "./model/score";
import { CRYSTALS_PER_LIFE } from "./model/things/pickups";
import { allStops, countCleared, countGold, isBSide, type Stop, timedStops } from "./stops";

const MOON_SECONDS = 100;

function isOnWorld({ levelName }: Run): boolean {
  return isOnMap(levelName) && levelName !== TUTORIAL;
}

/** In this run. */
function worldsCrossed(run: Run): number {
  return CAMPAIGN.has(run.levelName) && hasLives(run) && !run.options.hasGoneOn ? run.levelsCleared : 0;
}

function journeyStops(): Stop[] {
  return allStops().filter((stop) => stop.world && !isBSide(stop));
}

export const FEATS: readonly Feat<Run>[] = [
  {
    id: "training",
    title: "Space Cadet",
    task: "Finish the tutorial.",
    tier: "bronze",
    emblem: "logbook/mortarboard",
    goal: 1,
    total: (figures: Figures): number => Number(hasCleared(TUTORIAL, figures)),
  },
  // No world is cleared without its boss.
  {
    id: "first-boss",
    title: "One Giant Leap",
    task: "Stomp a boss flat.",
    tier: "bronze",
    emblem: "logbook/boot",
    goal: 1,
    on: ["boss-beaten"],
    measure: (): Measure => true,
    total: worldsCleared,
  },
  {
    id: "crystals",
    title: "Deep Pockets",
    task: `Gather ${CRYSTALS_PER_LIFE} crystals in one run.`,
    tier: "bronze",
    emblem: "logbook/gem",
    goal: CRYSTALS_PER_LIFE,
    unit: "crystals",
    on: ["crystal"],
    measure: ({ crystalsFound }: Run): Measure => crystalsFound,
  },
  {
    id: "relics",
    title: "Archaeologist",
    task: "Find a level's three relics in one visit.",
    tier: "bronze",
    emblem: "side-scroll/relic",
    goal: 3,
    unit: "relics",
    on: ["relic"],
    measure: (run: Run): Measure => isOnWorld(run) && relicsHere(run),
  },
  {
    id: "first-medal",
    title: "On the Podium",
    task: "Win a medal in a time trial.",
    tier: "bronze",
    emblem: "side-scroll/bronze-small",
    goal: 1,
    total: (figures: Figures): number => timedStops().filter(({ name }) => medalWon(name, figures)).length,
  },
  {
    id: "journey",
    title: "The Long Way Round",
    task: "Clear every level on the journey's path.",
    tier: "silver",
    emblem: "logbook/star",
    goal: (): number => journeyStops().length,
    unit: "levels",
    total: (figures: Figures): number => countCleared(journeyStops(), figures),
  },
  {
    id: "b-side",
    title: "Flip Side",
    task: "Open a B-side with its world's relics, and clear it.",
    tier: "silver",
    emblem: "logbook/flame",
    goal: 1,
    total: (figures: Figures): number => countCleared(allStops().filter(isBSide), figures),
  },
  {
    id: "every-world",
    title: "Homeward Bound",
    task: "Clear every world.",
    tier: "silver",
    emblem: "logbook/flag",
    goal: CAMPAIGN.size,
    unit: "worlds",
    total: worldsCleared,
  },
  {
    id: "no-wounds",
    title: "Not a Scratch",
    task: "Clear a level at full health, with no life lost there.",
    tier: "silver",
    emblem: "logbook/heart",
    goal: 1,
    on: ["level-clear"],
    measure: (run: Run): Measure => isOnWorld(run) && run.wounds === 0,
  },
  {
    id: "quick-moon",
    title: "Moon Shot",
    task: `Clear the Moon in under ${MOON_SECONDS} seconds.`,
    tier: "silver",
    emblem: "logbook/clock",
    goal: 1,
    on: ["level-clear"],
    measure: ({ levelName, clock }: Run): Measure =>
      levelName === FIRST_LEVEL && clock < seconds(MOON_SECONDS),
  },
  {
    id: "classic",
    title: "The Great Escape",
    task: "Win a full run on Classic or harder.",
    tier: "silver",
    emblem: "astronaut/sprint",
    goal: CAMPAIGN.size,
    unit: "worlds",
    on: ["level-clear"],
    measure: (run: Run): Measure => isAtLeast("classic", run) && worldsCrossed(run),
  },
  {
    id: "every-relic",
    title: "Curator",
    task: "Find every relic, the tutorial's too.",
    tier: "gold",
    emblem: "logbook/laurel",
    goal: (): number => allRelics().length,
    unit: "relics",
    total: relicsFound,
  },
  {
    id: "every-gold",
    title: "Escape Velocity",
    task: "Win gold in every time trial.",
    tier: "gold",
    emblem: "logbook/bolt",
    goal: (): number => Math.max(1, timedStops().length),
    unit: "medals",
    total: countGold,
  },
  {
    id: "one-life",
    title: "One Suit",
    task: "Win a full run, and lose no life.",
    tier: "gold",
    emblem: "logbook/shield",
    goal: CAMPAIGN.size,
    unit: "worlds",
    on: ["level-clear"],
    measure: (run: Run): Measure => run.livesLost === 0 && worldsCrossed(run),
  },
  {
    id: "inhuman",
    title: "Out of the Jaws",
    task: "Win a full run on InHuman.",
    tier: "gold",
    emblem: "logbook/skull",
    goal: CAMPAIGN.size,
    unit: "worlds",
    on: ["level-clear"],
    measure: (run: Run): Measure => isAtLeast("inhuman", run) && worldsCrossed(run),
  },
];
