import type { Examiner, Failure } from "#engine/bot/examiner";
import { nearestTo } from "#engine/model/least-by";
import { seconds } from "#engine/model/units";
import type { GameEvent } from "#engine/model/world";
import { distance, type Vector } from "#engine/physics/vector";
import { tileName } from "../model/level";
import type { Run } from "../model/run";
import { TILE_SIZE } from "../model/tiles";
import { lockOuts } from "./lock-outs";
import { Navigator } from "./navigator";
import { sideScrollPilot } from "./pilot";
import { reachRelics } from "./relics";

/** A boss that takes no hit for so long is out of its reach. */
const LONGEST_STALEMATE: number = seconds(60);
const HARMFUL: readonly string[] = [
  ...["rock", "boulder", "spikes", "fire", "blaze", "meteor", "toxin", "ceiling-spikes", "wall-spikes"],
  ...["robot", "ufo", "soldier", "squid", "bug", "sentry", "charger", "shard", "seer"],
];
const WITHIN_TOUCH: number = 3 * TILE_SIZE;

export function sideScrollExaminer(): Examiner<Run> {
  let navigator: Navigator | undefined;
  /** What ended the latest life, or is about to. */
  let setback: Failure | undefined;
  let stalemate = 0;
  let bossHealth: number | null = null;

  return {
    pilot: sideScrollPilot(0, undefined, (level) => {
      navigator = new Navigator(level);
      return navigator;
    }),

    watch(run: Run, events: readonly GameEvent[]): boolean {
      stalemate = run.boss && run.bossHealth === bossHealth ? stalemate + 1 : 0;
      bossHealth = run.bossHealth;

      const loss = events.find(({ type }) => type === "life-lost");
      if (loss) {
        // If it stood there for want of a way on, the serpent is not to blame.
        const wasHeldUp = loss.text === "Swallowed" && navigator?.isHeldUp;
        setback = wasHeldUp ? noWayOn(run) : death(run, loss.text);
      }
      if (run.phase !== "play") return false;

      // With a serpent to end this life, the next may yet get through.
      const isFinal = navigator?.isAtDeadEnd || (navigator?.hasGivenUp && !run.serpent);
      if (stalemate > LONGEST_STALEMATE || (isFinal && run.boss)) setback = unbeatenBoss(run);
      else if (isFinal) setback = noWayOn(run);
      else return false;
      return true;
    },

    progress: ({ astronaut, level }: Run): number =>
      1 - distance(astronaut, level.exit) / Math.max(1, distance(level.start, level.exit)),

    failure: (run: Run, isOutOfTime: boolean): Failure =>
      setback && !isOutOfTime
        ? setback
        : { kind: "out-of-time", cause: `ran out of time at ${placeOf(run)}`, at: footingOf(run) },

    relics: reachRelics,
    flaws: ({ level }: Run): Generator<void, string[]> => lockOuts(level),
  };
}

function footingOf({ astronaut }: Run): Vector {
  return { x: astronaut.footingX, y: astronaut.footingY };
}

function placeOf(run: Run, { x, y }: Vector = footingOf(run)): string {
  return tileName(run.level.map, { x, y: y - TILE_SIZE / 2 });
}

function noWayOn(run: Run): Failure {
  return { kind: "no-way", cause: `got stuck at ${placeOf(run)}: it found no way on`, at: footingOf(run) };
}

function unbeatenBoss(run: Run): Failure {
  const cause = `could not reach the boss, the ${run.level.arena?.boss}, from ${placeOf(run)}`;
  return { kind: "boss", cause, at: footingOf(run) };
}

function death(run: Run, cause: string | undefined): Failure {
  const { x, y } = run.astronaut;
  if (cause === "Lost in the deep")
    return { kind: "died", cause: `died after ${placeOf(run)}: it fell into a pit`, at: footingOf(run) };

  const how =
    cause === "Swallowed" ? "the serpent caught it" : `${culpritOf(run)} took the last of its health`;
  return { kind: "died", cause: `died at ${placeOf(run, { x, y })}: ${how}`, at: { x, y } };
}

function culpritOf({ boss, actors, astronaut }: Run): string {
  const nearest = nearestTo(
    astronaut,
    actors.filter(({ thing }) => HARMFUL.includes(thing.name)),
  );
  if (nearest && distance(nearest, astronaut) < WITHIN_TOUCH) return `the ${nearest.thing.name}`;
  return boss ? `the ${boss.arena.boss}` : "a shot";
}
