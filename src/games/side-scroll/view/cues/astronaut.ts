import type { GameEvent } from "#engine/model/world";
import { HALF_TURN } from "#engine/physics/trig";
import { all, type Cue, shake, shockwave, sparks } from "#engine/render/cue";
import type { Effects } from "#engine/render/effects";
import { points } from "#engine/render/text-effects";
import type { AstronautEvent } from "../../model/events";

import { BAD, burst, DUST, dustTrail, JET, UP } from "./parts";

/** Where there are no lives to count, it is gone by the time that the next try begins. */
function obituary(effects: Effects, { text = "", amount: lives }: GameEvent): void {
  if (lives === undefined) effects.banner(text, "", "pink", undefined, 0.4);
  else effects.banner(text, `${lives || "No"} ${lives === 1 ? "life" : "lives"} left`, "pink");
}

export const ASTRONAUT_CUES: Readonly<Record<AstronautEvent, Cue>> = {
  jump: {
    sound: "side-scroll.jump",
    effect: sparks({ count: 6, colours: DUST, speed: 60, angle: UP, spread: 3, size: 2 }),
  },
  "double-jump": {
    sound: "side-scroll.double-jump",
    effect: all(
      shockwave("cyanLight", 13, 0.25),
      sparks({ count: 10, colours: JET, speed: 130, angle: -UP, spread: 1.1, size: 2 }),
    ),
  },
  land: {
    sound: "side-scroll.land",
    volume: ({ amount = 1 }: GameEvent): number => amount,
    effect(effects: Effects, event: GameEvent): void {
      for (const angle of [-0.25, HALF_TURN + 0.25]) {
        effects.sparks(event, {
          count: 5,
          colours: DUST,
          speed: 110 * (event.amount ?? 1),
          angle,
          spread: 0.5,
          size: 2,
        });
      }
    },
  },
  step: { sound: "side-scroll.step", effect: dustTrail(2) },
  skid: { sound: "side-scroll.skid", effect: dustTrail(6) },
  sprint: { sound: "side-scroll.sprint", effect: dustTrail(7) },
  winded: { sound: "side-scroll.winded" },
  roll: { sound: "side-scroll.roll", effect: dustTrail(9) },

  hurt: {
    sound: "side-scroll.hurt",
    rumble: 0.5,
    effect: all(
      shake(4),
      sparks({ count: 14, colours: ["white", "pink", "amber"], speed: 170, size: 2 }),
      points(),
    ),
  },
  "life-lost": {
    sound: "side-scroll.life-lost",
    rumble: 1,
    effect: all(
      shake(7, "pinkDark"),
      sparks({
        count: 30,
        colours: ["white", "steelLight", "cyan", "amber"],
        speed: 220,
        life: 0.9,
        gravity: 200,
        size: 3,
      }),
      obituary,
    ),
  },
  splash: {
    sound: "side-scroll.splash",
    effect: sparks({
      count: 28,
      colours: BAD,
      speed: 320,
      life: 0.9,
      angle: UP,
      spread: 0.9,
      gravity: 320,
      size: 3,
    }),
  },
  respawn: { sound: "side-scroll.respawn", effect: burst(JET) },
};
