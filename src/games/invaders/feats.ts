import { levelsOf } from "#content/levels";
import type { GameEvent } from "#engine/model/world";
import { type EventOf, type Feat, isAtLeast, type Measure } from "#games/feats";
import { invaders } from "./game";
import { allMedals, MEDAL_NAMES, medalsWon } from "./medal-record";
import { FIREFLIES } from "./model/bonus-round";
import { wavesCleared } from "./model/campaign";
import type { InvadersEvent } from "./model/events";
import { MOTHERSHIPS, type MothershipClass } from "./model/mothership/designs";
import { isOriginal, partnerIn } from "./model/rules";
import { TOP_MULTIPLIER } from "./model/scoring/chain";
import type { Invaders } from "./model/state";

export const WAVE_ENDS: readonly InvadersEvent[] = ["wave-cleared", "invasion-broken"];

const everyWave = (): number => levelsOf(invaders).size;

/** The Empress ends this wave. */
const HALF_WAY = 12;

/** As a wave ends: how many of the campaign's this run has cleared, if it began with the first. */
function wavesFromStart({ firstWave, waveNumber, rules }: Invaders): number {
  return rules.hasEnding && firstWave === 1 ? waveNumber : 0;
}

function hasFelled(shipClass: MothershipClass): Pick<Feat<Invaders>, "goal" | "on" | "measure"> {
  return {
    goal: 1,
    on: ["mothership-killed"],
    measure: (_game: Invaders, { sheet }: GameEvent): Measure => sheet === MOTHERSHIPS[shipClass].sheet,
  };
}

/** The computer earns nobody's feats but those that are for two. */
export function isUnaided({ setup }: Invaders): boolean {
  return partnerIn(setup) !== "computer";
}

const OWN_FEATS: readonly Feat<Invaders>[] = [
  {
    id: "first-wave",
    title: "Not Today",
    task: "Clear a wave.",
    tier: "bronze",
    emblem: "invaders/crab",
    goal: 1,
    on: WAVE_ENDS,
    measure: wavesCleared,
  },
  {
    id: "ufo",
    title: "Identified",
    task: "Shoot down the UFO.",
    tier: "bronze",
    emblem: "side-scroll/ufo",
    goal: 1,
    on: ["ufo-killed"],
    measure: (): Measure => true,
  },
  {
    id: "diver",
    title: "On the Wing",
    task: "Shoot a diver in flight.",
    tier: "bronze",
    emblem: "invaders/diver",
    goal: 1,
    on: ["diver-downed"],
    measure: (_game: Invaders, { text }: GameEvent): Measure => text === "diver",
  },
  {
    id: "full-set",
    title: "Full Set",
    task: "Win all three medals in one wave.",
    tier: "bronze",
    emblem: "logbook/star",
    goal: MEDAL_NAMES.length,
    unit: "medals",
    on: WAVE_ENDS,
    measure: ({ medals }: Invaders): Measure => medals.filter(({ isWon }) => isWon).length,
  },
  {
    id: "overdrive",
    title: "Redline",
    task: "Fill the gauge, and set off overdrive.",
    tier: "bronze",
    emblem: "logbook/bolt",
    goal: 1,
    on: ["overdrive-began"],
    measure: (): Measure => true,
  },
  {
    id: "multiplier",
    title: "Times Table",
    task: `Raise the multiplier to ${TOP_MULTIPLIER}.`,
    tier: "silver",
    emblem: "logbook/flame",
    goal: TOP_MULTIPLIER,
    on: ["multiplier-rose"],
    measure: (_game: Invaders, { amount = 0 }: GameEvent): Measure => amount,
  },
  {
    id: "lines",
    title: "Clean Lines",
    task: "Clear 20 whole columns or rows in one run.",
    tier: "silver",
    emblem: "invaders/squid",
    goal: 20,
    unit: "lines",
    on: ["line-cleared"],
    measure: ({ record }: Invaders): Measure => record.lines,
  },
  {
    id: "streak",
    title: "Dead Eye",
    task: "Shoot 25 aliens without a miss.",
    tier: "silver",
    emblem: "logbook/target",
    goal: 25,
    unit: "aliens",
    on: ["alien-killed"],
    measure: ({ record }: Invaders): Measure => record.bestStreak,
  },
  {
    id: "warden",
    title: "Jailbreak",
    task: "Bring down the Warden, in wave 6.",
    tier: "silver",
    emblem: "invaders/core",
    ...hasFelled("warden"),
  },
  {
    id: "invasion",
    title: "Regicide",
    task: "Clear the first twelve waves in one run, and the Empress too.",
    tier: "silver",
    emblem: "logbook/crown",
    goal: HALF_WAY,
    unit: "waves",
    on: WAVE_ENDS,
    measure: wavesFromStart,
  },
  {
    id: "classic",
    title: "Old School",
    task: "Clear six waves in one run, on Classic or harder.",
    tier: "silver",
    emblem: "invaders/octopus",
    goal: 6,
    unit: "waves",
    on: WAVE_ENDS,
    measure: (game: Invaders): Measure => isAtLeast("classic", game) && wavesCleared(game),
  },
  {
    id: "prism",
    title: "Seven Years' Bad Luck",
    task: "Shatter the Prism, in wave 18.",
    tier: "silver",
    emblem: "invaders/facet",
    ...hasFelled("prism"),
  },
  {
    id: "original",
    title: "One More Coin",
    task: "Clear four waves of Original, on Classic or harder.",
    tier: "silver",
    emblem: "invaders/life",
    goal: 4,
    unit: "waves",
    on: WAVE_ENDS,
    measure: (game: Invaders): Measure =>
      isOriginal(game.options) && isAtLeast("classic", game) && wavesCleared(game),
  },
  {
    id: "perfect",
    title: "Lights Out",
    task: "Hit every firefly of a bonus round.",
    tier: "gold",
    emblem: "invaders/firefly",
    goal: FIREFLIES,
    unit: "fireflies",
    on: ["bonus-ended"],
    measure: (_game: Invaders, { amount = 0 }: GameEvent): Measure => amount,
  },
  {
    id: "campaign",
    title: "Daybreak",
    task: "Clear every wave in one run, and the Eclipse too.",
    tier: "gold",
    emblem: "logbook/cup",
    goal: everyWave,
    unit: "waves",
    on: WAVE_ENDS,
    measure: wavesFromStart,
  },
  {
    id: "one-cannon",
    title: "One Careful Owner",
    task: "Clear the first twelve waves in one run, and lose no life.",
    tier: "gold",
    emblem: "logbook/shield",
    goal: HALF_WAY,
    unit: "waves",
    on: WAVE_ENDS,
    measure: (game: Invaders): Measure => game.record.livesLost === 0 && wavesFromStart(game),
  },
  {
    id: "inhuman",
    title: "Nerves of Steel",
    task: "Clear three waves in one run, on InHuman.",
    tier: "gold",
    emblem: "logbook/skull",
    goal: 3,
    unit: "waves",
    on: WAVE_ENDS,
    measure: (game: Invaders): Measure => isAtLeast("inhuman", game) && wavesCleared(game),
  },
  {
    id: "every-medal",
    title: "Top Brass",
    task: "Win every medal of every wave.",
    tier: "gold",
    emblem: "logbook/laurel",
    goal: (): number => allMedals().length,
    unit: "medals",
    total: medalsWon,
  },
];

const PAIR_FEATS: readonly Feat<Invaders>[] = [
  {
    id: "rescue",
    title: "Nobody Left Behind",
    task: "With two cannons, bring back a fallen partner.",
    tier: "bronze",
    emblem: "logbook/heart",
    goal: 1,
    on: ["partner-rescued"],
    measure: (): Measure => true,
  },
  {
    id: "nova",
    title: "Better Together",
    task: "With two cannons, fuse two shots into a nova.",
    tier: "bronze",
    emblem: "invaders/nova",
    goal: 1,
    on: ["shots-fused"],
    measure: (): Measure => true,
  },
];

export const FEATS: readonly Feat<Invaders>[] = [
  ...OWN_FEATS.map((feat) => ({
    ...feat,
    measure: (game: Invaders, event: EventOf<Invaders>): Measure =>
      isUnaided(game) && (feat.measure?.(game, event) ?? false),
  })),
  ...PAIR_FEATS,
];
