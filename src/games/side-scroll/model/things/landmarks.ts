import type { Sprite } from "#engine/model/sprites";
import { emit } from "#engine/model/world";
import type { LandmarkName } from "../level";
import type { Run } from "../run";
import { TILE_SIZE } from "../tiles";
import { type Actor, frameOf, spriteOf, type ThingKind } from "./actor";

export const LANDMARKS: Readonly<Record<LandmarkName, ThingKind>> = {
  checkpoint: {
    /** Passing at any height lights it, so the high route misses none. */
    act(post: Actor, run: Run): void {
      if (isLit(post, run) || Math.abs(run.astronaut.x - post.x) > TILE_SIZE / 2) return;
      run.checkpoint = { x: post.x, y: post.y };
      emit(run, "checkpoint", { x: post.x, y: post.y - 34 });
    },
    sprites: (post: Actor, run: Run): Sprite[] => [
      spriteOf(post, isLit(post, run) ? "side-scroll/checkpoint-lit" : "side-scroll/checkpoint", 21, {
        layer: "pickups",
        frame: frameOf(post, run, 8),
      }),
    ],
  },

  sign: {
    sprites: (sign: Actor, run: Run): Sprite[] => [
      spriteOf(sign, "side-scroll/sign", 11, { layer: "pickups", frame: frameOf(sign, run, 24) }),
    ],
  },
};

export function isLit({ x }: { x: number }, { checkpoint }: Run): boolean {
  return checkpoint !== null && checkpoint.x >= x;
}
