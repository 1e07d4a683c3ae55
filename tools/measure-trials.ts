import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { levelErrorsOf, levelsOf } from "#content/levels";
import { describeError } from "#engine/formats/errors";
import { suggest } from "#engine/formats/line";
import type { GameplayModel, Pilot } from "#engine/model/gameplay-model";
import { RecordingWriter } from "#engine/model/recording";
import { seconds, TICKS_PER_SECOND } from "#engine/model/units";
import { type Pace, racer } from "#games/side-scroll/bot/racer";
import { sideScroll } from "#games/side-scroll/game";
import { isOnMap } from "#games/side-scroll/model/journey";
import type { Level } from "#games/side-scroll/model/level";
import type { Run } from "#games/side-scroll/model/run";
import { recordPath, type TrialRecord } from "#games/side-scroll/trial/medals";
import { runTrial, trialSetup } from "#games/side-scroll/trial/trial-run";
import { formatTicks } from "#ui/format";
import { rehearse } from "./rehearse-trial";

/** The gold ghost is the fastest of these. */
const PACES: readonly Pace[] = [
  { stamina: [0.1, 0.2], rolls: true },
  { stamina: [0.3, 0.4], rolls: true },
  { stamina: [0.1, 0.6], rolls: false },
  { stamina: [0.1, 0.2], rolls: true, bolts: true },
];
const UNSPRINTED: readonly Pace[] = [
  { stamina: null, rolls: true },
  { stamina: null, rolls: true, bolts: true },
];
/** These join the others where the ghost must rehearse. */
const MORE_PACES: readonly Pace[] = [
  { stamina: [0, 0.05], rolls: false, bolts: true },
  { stamina: [0.5, 0.6], rolls: true, bolts: true },
  { stamina: [0.55, 0.98], rolls: false },
];
const LONGEST: number = seconds(5 * 60);

/** Gold allows this much more than the ghost's time, unless a run with no sprint would then win it. */
const GOLD_SLACK = 1.08;
/** Less where the ghost has had to rehearse, since rides and waits there take everyone the same time. */
const TIGHT_SLACK = 1.03;
/** Each medal allows at least this much more than the one above it, and at most this. */
const STEP = { least: 1.12, most: 1.5 } as const;

/** With no names, every level on the map. Returns false if any could not be measured. */
export function measureTrials(names: readonly string[]): boolean {
  const levels = levelsOf(sideScroll);
  for (const error of levelErrorsOf(sideScroll)) console.error(describeError(error));

  const outcomes = (names.length > 0 ? names : [...levels.keys()].filter(isOnMap)).map((name) => {
    const level = levels.get(name);
    const record = level && measure(name, level);
    if (record) {
      mkdirSync(dirname(recordPath(name)), { recursive: true });
      writeFileSync(recordPath(name), `${JSON.stringify(record, null, 2)}\n`);
    } else if (level) console.error(`${name}: the autopilot does not reach the exit`);
    else console.error(`There is no level "${name}": ${suggest(name, [...levels.keys()])}`);
    return record !== undefined;
  });
  return outcomes.every(Boolean);
}

function measure(name: string, level: Level): TrialRecord | undefined {
  const first = fastest(
    name,
    level,
    [...PACES.map((pace) => racer(pace)), sideScroll.autopilot(trialSetup(name), 0)],
    LONGEST,
  );
  if (!first) return undefined;

  const timeOf = (pilots: readonly Pilot<Run>[], most: number): number =>
    fastest(name, level, pilots, most)?.state.clock ?? Infinity;

  const unsprinted = timeOf(
    UNSPRINTED.map((pace) => racer(pace)),
    first.state.clock * STEP.most,
  );
  // A ghost that hardly leads a run with no sprint has blundered, and would make gold soft.
  const isSoft = unsprinted < first.state.clock * GOLD_SLACK;
  const ghost = (isSoft && rehearse(name, level, [...PACES, ...MORE_PACES], first.state.clock)) || first;
  const { clock: ticks, tick, livesLost } = ghost.state;

  const gold = Math.max(
    wholeSeconds(ticks),
    Math.min(
      wholeSeconds(ticks * (isSoft ? TIGHT_SLACK : GOLD_SLACK)),
      wholeSeconds(unsprinted) - seconds(1),
    ),
  );
  const regular = timeOf([sideScroll.people.regular(trialSetup(name), 0)], gold * STEP.most);
  const silver = stepFrom(gold, regular);
  const newcomers = ["1", "2", "3"].map((seed) =>
    timeOf([sideScroll.people.newcomer(trialSetup(name, seed), 0)], silver * STEP.most),
  );
  const newcomer = newcomers.sort((a, b) => a - b)[1] as number;
  const bronze = stepFrom(silver, newcomer);

  const figures = Object.entries({
    ghost: ticks,
    "no sprint": unsprinted,
    regular,
    newcomer,
    gold,
    silver,
    bronze,
  });
  console.log(
    `${name}: ${figures.map(([what, time]) => `${what} ${time < Infinity ? formatTicks(time) : "too slow"}`).join(", ")}`,
  );
  if (livesLost > 0) console.warn(`${name}: the gold ghost dies on its way`);
  if (unsprinted <= gold) console.warn(`${name}: gold needs no sprint`);
  return { gold, silver, bronze, ticks, inputs: new RecordingWriter(ghost.recording).textUpTo(tick) };
}

/** Each is given only as long as the best so far took. */
function fastest(
  name: string,
  level: Level,
  pilots: readonly Pilot<Run>[],
  mostTicks: number,
): GameplayModel<Run, Level> | undefined {
  let best: GameplayModel<Run, Level> | undefined;
  for (const pilot of pilots) {
    const model = runTrial(name, level, pilot, best?.state.clock ?? mostTicks);
    if (model.decidedWinner() === 0) best = model;
  }
  return best;
}

function stepFrom(above: number, measured: number): number {
  return wholeSeconds(Math.min(Math.max(measured, above * STEP.least), above * STEP.most));
}

function wholeSeconds(ticks: number): number {
  return Math.ceil(ticks / TICKS_PER_SECOND) * TICKS_PER_SECOND;
}
