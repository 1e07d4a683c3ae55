import { emit } from "#engine/model/world";
import type { LandmarkName } from "../level";
import type { Run } from "../run";
import { TILE_SIZE } from "../tiles";
import type { Actor, ThingKind } from "./actor";

export const LANDMARKS: Readonly<Record<LandmarkName, ThingKind>> = {
  checkpoint: {
    /** Passing at any height lights it, so the high route misses none. */
    act(post: Actor, run: Run): void {
      if (isLit(post, run) || Math.abs(run.astronaut.x - post.x) > TILE_SIZE / 2) return;
      run.checkpoint = { x: post.x, y: post.y };
      emit(run, "checkpoint", { x: post.x, y: post.y - 34 });
    },
  },

  sign: {},
};

export function isLit({ x }: { x: number }, { checkpoint }: Run): boolean {
  return checkpoint !== null && checkpoint.x >= x;
}
