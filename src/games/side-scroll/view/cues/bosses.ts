import type { GameEvent } from "#engine/model/world";
import { all, type Cue, closeUp, shake, shockwave, sparks } from "#engine/render/cue";
import type { Effects } from "#engine/render/effects";
import { banner } from "#engine/render/text-effects";
import type { BossEvent } from "../../model/events";

import { burst, crash, DUST, dustTrail, greatBlast, JET, UP } from "./parts";

/** The close-up aims this far under a boss, in pixels, so that the floor stays in view when the boss floats. */
const FLOORWARDS = 100;

export const BOSS_CUES: Readonly<Record<BossEvent, Cue>> = {
  "boss-appears": {
    sound: "side-scroll.boss-appears",
    rumble: 0.6,
    effect: all(shake(5), (effects: Effects, { x, y }: GameEvent): void =>
      effects.closeUp({ x, y: y + FLOORWARDS }, 0.9),
    ),
  },
  "boss-leaps": {
    sound: "side-scroll.boss-leaps",
    effect: sparks({ count: 18, colours: DUST, speed: 200, angle: UP, spread: 3, size: 3 }),
  },
  "boss-slams": {
    sound: "side-scroll.boss-slams",
    rumble: 0.7,
    effect: all(
      shake(6),
      sparks({
        count: 30,
        colours: DUST,
        speed: 330,
        life: 0.7,
        angle: UP,
        spread: 3,
        gravity: 300,
        size: 3,
      }),
    ),
  },
  "boss-revs": { sound: "side-scroll.boss-revs", rumble: 0.3, effect: dustTrail(20) },
  "boss-glides": { sound: "side-scroll.boss-glides" },
  icicles: { sound: "side-scroll.icicles", effect: all(shake(4), shockwave("cyanLight", 120, 0.6)) },
  "boss-opens": {
    sound: "side-scroll.boss-opens",
    effect: shockwave("amberLight", 30),
  },
  "boss-hurt": { sound: "side-scroll.boss-hurt", rumble: 0.8, effect: crash(6, "common/explosion") },
  "boss-falls": { sound: null, effect: closeUp(1.6) },
  "boss-burns": {
    sound: "side-scroll.meteor",
    effect(effects: Effects, { x, y, amount = 0 }: GameEvent): void {
      effects.shake(3);
      effects.animate("common/explosion", {
        x: x + 36 * Math.sin(amount),
        y: y + 24 * Math.cos(amount * 1.7),
      });
    },
  },
  "boss-beaten": {
    sound: "side-scroll.boss-beaten",
    rumble: 1,
    effect: all(
      greatBlast("amberLight"),
      banner(({ text }) => `${text} beaten`, "Now run!", "amber"),
    ),
  },
  rune: { sound: "side-scroll.rune", effect: burst(JET, ({ amount }) => (amount ? `${amount} to go` : "")) },
};
