import { emit } from "#engine/model/world";
import { isWithin } from "#engine/physics/collider";
import { lerp, type Vector } from "#engine/physics/vector";
import { middleOf } from "../astronaut/astronaut";
import type { LandmarkName, Level } from "../level";
import type { Run } from "../run";
import { barrierAt, FOR_GOOD, runningTimers, turnOn } from "../signals";
import { isInSight } from "../terrain";
import { TILE_SIZE } from "../tiles";
import type { Actor, ThingKind } from "./actor";

// In pixels.
const LAMP_HEIGHT = 34;
const NEAR: number = 3.5 * TILE_SIZE;
/** The way to a post is searched for a door at these fractions, which lie less than a tile apart. */
const ON_THE_WAY: readonly number[] = [0.2, 0.4, 0.6, 0.8];

export const LANDMARKS: Readonly<Record<LandmarkName, ThingKind>> = {
  checkpoint: {
    act(post: Actor, run: Run): void {
      if (!isPassing(post, run) || isLit(post, run)) return;
      run.checkpoint = { x: post.x, y: post.y };
      // The next life may start with no way back to the switch.
      for (const name of runningTimers(run)) turnOn(run, name, FOR_GOOD);
      emit(run, "checkpoint", { x: post.x, y: post.y - LAMP_HEIGHT });
    },
  },

  sign: {},
};

/** A post is lit once it, or any later one, has been passed. */
export function isLit(post: Vector, { checkpoint, level }: Run): boolean {
  if (checkpoint === null) return false;
  return level.course === "right"
    ? checkpoint.x >= post.x
    : indexOfPost(level, checkpoint) >= indexOfPost(level, post);
}

export function indexOfPost({ checkpoints }: Level, post: Vector): number {
  return checkpoints.findIndex(({ x, y }) => x === post.x && y === post.y);
}

/** On an open run to the right any height counts, so the high route misses none. Elsewhere that could skip a door. */
function isPassing(post: Actor, run: Run): boolean {
  const { level, astronaut } = run;
  if (level.course === "right" && level.triggers.length === 0)
    return Math.abs(astronaut.x - post.x) <= TILE_SIZE / 2;

  const [from, to] = [middleOf(astronaut), { x: post.x, y: post.y - TILE_SIZE }];
  if (!isWithin(from, to, NEAR) || !isInSight(level, from, to)) return false;
  return !ON_THE_WAY.some((part) =>
    barrierAt(run, { x: lerp(from.x, to.x, part), y: lerp(from.y, to.y, part) }),
  );
}
