import type { GameEvent } from "#engine/model/world";
import { all, type Cue, closeUp, debris, shake, shockwave, sparks } from "#engine/render/cue";
import type { Effects } from "#engine/render/effects";
import { banner, eventText } from "#engine/render/text-effects";
import type { ChaseEvent } from "../../model/events";

import { crash, greatBlast, JET, RIFT } from "./parts";

export const CHASE_CUES: Readonly<Record<ChaseEvent, Cue>> = {
  "serpent-arrives": { sound: "side-scroll.growl", rumble: 0.4, effect: closeUp(1) },
  "serpent-near": { sound: "side-scroll.growl", volume: ({ amount = 0 }: GameEvent): number => 0.4 + amount },
  "serpent-roar": {
    sound: "side-scroll.roar",
    volume: ({ amount = 0 }: GameEvent): number => 0.6 + 0.4 * amount,
    rumble: 0.3,
    effect: (effects: Effects, { amount = 0 }: GameEvent): void => effects.shake(1 + 3 * amount),
  },
  frenzy: { sound: "side-scroll.frenzy", rumble: 0.8, effect: all(shake(8), banner("Run!", "", "pink", 48)) },

  "level-start": {
    sound: "side-scroll.respawn",
    effect: banner(eventText, "", "cyan", 64),
  },
  "level-clear": { sound: "side-scroll.level-clear" },
  dive: {
    sound: "side-scroll.dive",
    pitch: ({ amount }: GameEvent): number => (amount ? 0.5 : 1),
    effect(effects: Effects, event: GameEvent): void {
      effects.shake(event.amount ? 8 : 0);
      effects.shockwave(event, event.amount ? 120 : 50, "violet", 0.5);
      effects.sparks(event, { count: 30, colours: RIFT, speed: 240, life: 0.8, size: 3 });
    },
  },
  hatch: {
    sound: "side-scroll.roar",
    rumble: 0.8,
    effect: all(shake(8), closeUp(1.2), debris({ count: 40, speed: 300, life: 1, gravity: 400, size: 5 })),
  },
  "lift-off": {
    sound: "side-scroll.lift-off",
    rumble: 0.8,
    effect: sparks({ count: 40, colours: JET, speed: 260, life: 0.9, size: 3 }),
  },
  "rift-opens": {
    sound: "side-scroll.dive",
    pitch: (): number => 0.4,
    effect: all(shake(5), shockwave("violet", 140, 0.7), closeUp(3.2)),
  },
  "serpent-burns": {
    sound: "side-scroll.meteor",
    volume: (): number => 0.5,
    pitch: ({ amount = 0 }: GameEvent): number => 0.7 + 0.6 * amount,
    rumble: 0.3,
    effect: crash(3, "common/explosion"),
  },
  "serpent-slain": { sound: "side-scroll.boss-beaten", rumble: 1, effect: greatBlast("violet") },
  card: { sound: "common.select" },
};
