import type { Sprite } from "#engine/model/sprites";
import type { LandmarkName } from "../level";
import type { Run } from "../run";
import type { Actor } from "../things/actor";
import { isLit } from "../things/landmarks";
import { type ActorSprites, frameOf, spriteOf } from "./actor";

export const LANDMARK_SPRITES: Readonly<Record<LandmarkName, ActorSprites>> = {
  checkpoint: (post: Actor, run: Run): Sprite[] => [
    spriteOf(post, isLit(post, run) ? "side-scroll/checkpoint-lit" : "side-scroll/checkpoint", 21, {
      layer: "pickups",
      frame: frameOf(post, run, 8),
    }),
  ],

  sign: (sign: Actor, run: Run): Sprite[] => [
    spriteOf(sign, "side-scroll/sign", 11, { layer: "pickups", frame: frameOf(sign, run, 24) }),
  ],
};
