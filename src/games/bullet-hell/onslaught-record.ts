// What the Logbook and the score tables keep of Onslaught.

import type { Difficulty } from "#engine/model/setup";
import { TICKS_PER_SECOND } from "#engine/model/units";
import { type Feat, isAtLeast, type Measure } from "#games/feats";
import type { Notes } from "#games/logbook";
import type { Detail } from "#storage/records";
import { counted, formatDuration, formatPoints } from "#ui/format";
import { HORDE_KINDS, type HordeName } from "./model/onslaught/horde-kinds";
import { MINUTE, type Onslaught, WINNING_CLOCK } from "./model/onslaught/onslaught";
import { MOST_CORES } from "./model/onslaught/stardust";
import type { Run, RunEvent } from "./model/run";

/** Its scores are far larger than a hunt's, so its Daily has figures of its own. */
export const ONSLAUGHT_DAILY = "onslaught/daily/";
/** Kills come too often to note each, so they wait for the next of these. */
const NOTED: readonly RunEvent[] = [
  "wave-began",
  "horde-routed",
  "surge",
  "stampede",
  "elite-entered",
  "elite-killed",
  "upgraded",
  "onslaught-won",
  "ship-lost",
];

export function onslaughtId(figure: "clock" | "kills", difficulty: Difficulty): string {
  return `onslaught/${figure}/${difficulty}`;
}

export function sightingId(name: HordeName): string {
  return `onslaught/met/${name}`;
}

export function noteOnslaught(type: RunEvent, run: Run, { clock, horde }: Onslaught, notes: Notes): void {
  const { setup, record, score } = run;
  if (record.kills === 0 || !NOTED.includes(type)) return;

  notes.best(onslaughtId("clock", setup.difficulty), clock);
  notes.best(onslaughtId("kills", setup.difficulty), record.kills);
  if (notes.isDaily) notes.best(ONSLAUGHT_DAILY + setup.seed, score);

  const present = new Set(horde.kind.subarray(0, horde.count));
  for (const [index, { name }] of HORDE_KINDS.entries()) if (present.has(index)) notes.best(sightingId(name));
}

export function onslaughtDetails({ cores, record }: Onslaught): Detail[] {
  return [
    [
      "Beaten",
      `${counted(record.elites, "elite")}, ${record.bosses} ${record.bosses === 1 ? "boss" : "bosses"}`,
    ],
    ["Stardust", `${cores} of ${MOST_CORES} cores`],
    ["At its height", `${formatPoints(record.mostEnemies)} enemies, ${formatPoints(record.mostShots)} shots`],
    ["Longest unhit", formatDuration(record.longestStreak / TICKS_PER_SECOND)],
  ];
}

function last(minutes: number, difficulty: Difficulty): Pick<Feat<Run>, "goal" | "unit" | "on" | "measure"> {
  return {
    goal: minutes,
    unit: "minutes",
    on: NOTED,
    measure: (run: Run): Measure =>
      isAtLeast(difficulty, run) && Math.floor((run.onslaught?.clock ?? 0) / MINUTE),
  };
}

export const ONSLAUGHT_FEATS: readonly Feat<Run>[] = [
  {
    id: "onslaught-five",
    title: "Pest Control",
    task: "Last 5 minutes in Onslaught.",
    tier: "bronze",
    emblem: "bullet-hell/husk",
    ...last(5, "rogue"),
  },
  {
    id: "onslaught-won",
    title: "Last One Standing",
    task: "Win Onslaught.",
    tier: "silver",
    emblem: "bullet-hell/pip-elite",
    ...last(WINNING_CLOCK / MINUTE, "rogue"),
  },
  {
    id: "onslaught-cores",
    title: "Star Maker",
    task: `Gather ${MOST_CORES} cores in one Onslaught.`,
    tier: "silver",
    emblem: "bullet-hell/stardust-core",
    goal: MOST_CORES,
    unit: "cores",
    on: ["core-taken"],
    measure: ({ onslaught }: Run): Measure => onslaught?.cores ?? 0,
  },
  {
    id: "onslaught-overtime",
    title: "Overtime",
    task: "Last 18 minutes in Onslaught, on Classic or harder.",
    tier: "gold",
    emblem: "bullet-hell/lancer",
    ...last(18, "classic"),
  },
];
