import * as v from "valibot";
import { COUNT, type StageStart, type Stages } from "#engine/model/stage";
import { clamp } from "#engine/physics/vector";
import { FULL_HEALTH } from "./astronaut/astronaut";
import { beginPlay, CAMPAIGN, loadLevel, PLACES } from "./campaign";
import { respawn } from "./level-state";
import type { Run } from "./run";
import { FOR_GOOD, namesOn } from "./signals";
import { isLit } from "./things/landmarks";

/** What has been done in one level. */
interface Progress extends Pick<Run, "clock" | "wounds" | "crystalsHere"> {
  /** The x of the checkpoint, in pixels. */
  readonly checkpoint: number | null;
  readonly health: number;
  readonly isBossBeaten: boolean;
  readonly paid: string[];
  /** The checkpoint's id, which tells it from others in its column. */
  readonly post?: string;
  /** The names that are on, and the ids of what stands open. */
  readonly names?: string[];
  readonly opened?: string[];
}

interface Carried {
  readonly level: string;
  readonly progress: Progress;
  readonly totals: Pick<Run, "livesLost" | "crystalsFound" | "relicsFound" | "levelsCleared">;
}

/** A stage starts with each level, and at each checkpoint. */
export const checkpointStages: Stages<Run, Carried> = {
  idOf: (run: Run): string => `${run.levelName}/${checkpointsLit(run)}`,

  titleOf(run: Run): string {
    const place = PLACES.get(run.levelName) ?? run.level.title;
    return run.checkpoint ? `${place}, checkpoint ${checkpointsLit(run)}` : place;
  },

  carry(run: Run): Carried {
    const { clock, wounds, crystalsHere, livesLost, crystalsFound, relicsFound, levelsCleared } = run;
    return {
      level: run.levelName,
      progress: {
        clock,
        wounds,
        crystalsHere,
        checkpoint: run.checkpoint?.x ?? null,
        health: run.astronaut.health,
        isBossBeaten: run.bossHealth === 0,
        paid: [...run.paid],
        post: run.level.checkpoints[checkpointsLit(run) - 1]?.id ?? "",
        names: namesOn(run),
        opened: [...run.opened],
      },
      totals: { livesLost, crystalsFound, relicsFound, levelsCleared },
    };
  },

  schema: v.object({
    level: v.string(),
    progress: v.object({
      clock: COUNT,
      wounds: COUNT,
      crystalsHere: COUNT,
      checkpoint: v.nullable(COUNT),
      health: COUNT,
      isBossBeaten: v.boolean(),
      paid: v.array(v.string()),
      post: v.optional(v.string()),
      names: v.optional(v.array(v.string())),
      opened: v.optional(v.array(v.string())),
    }),
    totals: v.object({ livesLost: COUNT, crystalsFound: COUNT, relicsFound: COUNT, levelsCleared: COUNT }),
  }),

  restart(run: Run, { score, lives, carried: { level, progress, totals } }: StageStart<Carried>): void {
    Object.assign(run, { score, lives }, totals);

    // If the level is gone, the run goes on at the start of the planet that now has its place.
    const standIns = [...CAMPAIGN.keys()].filter((name) => run.levels.has(name));
    const name = run.levels.has(level)
      ? level
      : (standIns[totals.levelsCleared] ?? standIns.at(-1) ?? run.levelName);
    loadLevel(run, name, run.levels.get(name) ?? run.level);
    beginPlay(run);
    if (name === level) restoreProgress(run, progress);
  },
};

function checkpointsLit(run: Run): number {
  return run.level.checkpoints.filter((post) => isLit(post, run)).length;
}

/** If the checkpoint has moved on or gone, the one before it stands in. */
function restoreProgress(run: Run, progress: Progress): void {
  const { checkpoint, health, isBossBeaten, paid, post: postId, names = [], opened, ...counts } = progress;
  const { checkpoints, course } = run.level;
  const post =
    checkpoints.find(({ id }) => id === postId) ??
    checkpoints.findLast(({ x }) => course === "right" && checkpoint !== null && x <= checkpoint);

  Object.assign(run, counts);
  run.checkpoint = post ? { x: post.x, y: post.y } : null;
  run.bossHealth = isBossBeaten ? 0 : null;
  run.paid = new Set(paid);
  run.signals = new Map(names.map((name) => [name, FOR_GOOD]));
  run.opened = new Set(opened);
  if (checkpoint !== null) respawn(run);
  run.astronaut.health = clamp(health, 1, FULL_HEALTH);
}
