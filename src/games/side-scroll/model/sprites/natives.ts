import type { Sprite } from "#engine/model/sprites";
import { sin } from "#engine/physics/trig";
import type { NativeName } from "../level";
import type { Run } from "../run";
import type { Actor } from "../things/actor";
import { SEER, SENTRY } from "../things/natives";
import { type ActorSprites, frameOf, shiverOf, spriteOf } from "./actor";

export const NATIVE_SPRITES: Readonly<Record<NativeName, ActorSprites>> = {
  sentry(sentry: Actor, run: Run): Sprite[] {
    const frame = Number(sentry.timer >= SENTRY.stirs) + Number(sentry.timer >= SENTRY.stares);
    return [
      spriteOf(sentry, "side-scroll/sentry", 19, {
        frame,
        scaleX: sentry.facing,
        x: sentry.x + (frame === 1 ? shiverOf(run) : 0),
      }),
    ];
  },

  charger(charger: Actor, run: Run): Sprite[] {
    const isResting = charger.mode === "resting";
    return [
      spriteOf(charger, isResting ? "side-scroll/charger" : "side-scroll/charger-angry", 13, {
        frame: frameOf(charger, run, isResting ? 24 : 4),
        scaleX: charger.facing,
      }),
    ];
  },

  shard: (shard: Actor, run: Run): Sprite[] => [
    spriteOf(shard, "side-scroll/shard", 24, { frame: frameOf(shard, run, 12), scaleX: shard.facing }),
  ],

  seer: (seer: Actor, run: Run): Sprite[] => [
    spriteOf(
      seer,
      seer.timer >= SEER.warns ? "side-scroll/seer-casting" : "side-scroll/seer",
      SEER.middle + sin(run.tick / 18),
      {
        frame: frameOf(seer, run, 8),
        scaleX: seer.facing,
      },
    ),
  ],
};
