import { levelsOf } from "#content/levels";
import type { GameEvent } from "#engine/model/world";
import { type Feat, isAtLeast, type Measure } from "#games/feats";
import { invaders } from "./game";
import { allMedals, MEDAL_NAMES, medalsWon } from "./medal-record";
import { DIVING_BONUS, SPECIES } from "./model/fleet/aliens";
import { MOTHERSHIPS } from "./model/mothership/designs";
import type { Invaders, InvadersEvent } from "./model/state";

export const WAVE_ENDS: readonly InvadersEvent[] = ["wave-cleared", "invasion-broken"];

const everyWave = (): number => levelsOf(invaders).size;

/** As a wave ends: how many this run has cleared. */
function wavesCleared({ setup, waveNumber }: Invaders): number {
  return setup.level === null ? waveNumber : 1;
}

export const FEATS: readonly Feat<Invaders>[] = [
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
    on: ["alien-killed"],
    measure: (_game: Invaders, { text, points }: GameEvent): Measure =>
      text === "diver" && points === SPECIES.diver.points * DIVING_BONUS,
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
    goal: 1,
    on: ["mothership-killed"],
    measure: (_game: Invaders, { sheet }: GameEvent): Measure => sheet === MOTHERSHIPS.warden.sheet,
  },
  {
    id: "invasion",
    title: "Regicide",
    task: "Clear every wave in one run, and the Empress too.",
    tier: "silver",
    emblem: "logbook/crown",
    goal: everyWave,
    unit: "waves",
    on: WAVE_ENDS,
    measure: wavesCleared,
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
    id: "one-cannon",
    title: "One Careful Owner",
    task: "Clear every wave in one run, and lose no life.",
    tier: "gold",
    emblem: "logbook/shield",
    goal: everyWave,
    unit: "waves",
    on: WAVE_ENDS,
    measure: (game: Invaders): Measure => game.record.livesLost === 0 && wavesCleared(game),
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
