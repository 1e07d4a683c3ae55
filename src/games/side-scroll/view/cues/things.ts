import { SHADES } from "#engine/art/palette";
import type { GameEvent } from "#engine/model/world";
import { all, animate, type Cue, debris, semitones, shake, shockwave, sparks } from "#engine/render/cue";
import type { Effects } from "#engine/render/effects";
import { floatText, points } from "#engine/render/text-effects";
import type { ThingEvent } from "../../model/events";

import { BAD, burst, crash, DUST, dustTrail, EMBERS, GOOD, JET, UP } from "./parts";

/** Crystals in a row climb this scale, given in semitones. */
const CRYSTAL_SCALE: readonly number[] = [0, 2, 4, 7, 9];

export const THING_CUES: Readonly<Record<ThingEvent, Cue>> = {
  stomp: { sound: "side-scroll.stomp", rumble: 0.3, effect: crash(2, "common/explosion") },

  crystal: {
    sound: "side-scroll.crystal",
    pitch: ({ amount = 0 }: GameEvent): number =>
      semitones(CRYSTAL_SCALE[amount % CRYSTAL_SCALE.length] ?? 0),
    effect: all(sparks({ count: 6, colours: SHADES.amber, speed: 80, life: 0.3 }), points()),
  },
  relic: {
    sound: "side-scroll.relic",
    effect: burst(["cyan", "amber", "amberLight"], ({ text, points }) => `${text}  +${points}`),
  },
  heal: {
    sound: "side-scroll.heal",
    effect: burst(GOOD, ({ amount }) => (amount ? `+${amount} health` : "Full health")),
  },
  "extra-life": { sound: "side-scroll.extra-life", effect: burst(GOOD, () => "Extra life") },
  buff: { sound: "side-scroll.buff", effect: burst(GOOD) },
  debuff: { sound: "side-scroll.debuff", rumble: 0.3, effect: burst(BAD) },
  "effect-over": { sound: "side-scroll.effect-over" },
  checkpoint: { sound: "side-scroll.checkpoint", effect: burst(GOOD, () => "Checkpoint") },

  switch: { sound: "side-scroll.switch", rumble: 0.2, effect: burst(JET) },
  key: { sound: "side-scroll.key", effect: burst(EMBERS, () => "Key") },
  door: {
    sound: "side-scroll.door",
    effect: sparks({ count: 8, colours: DUST, speed: 70, angle: UP, spread: 3, size: 2 }),
  },
  tick: { sound: "side-scroll.tick" },
  "time-up": { sound: "side-scroll.time-up" },
  smash: {
    sound: "side-scroll.smash",
    rumble: 0.4,
    effect: all(shake(3), debris({ count: 8, speed: 150, gravity: 600, size: 5 })),
  },
  secret: { sound: "side-scroll.secret", effect: burst(DUST, () => "Secret") },

  spring: {
    sound: "side-scroll.spring",
    rumble: 0.2,
    effect: sparks({ count: 8, colours: GOOD, speed: 150, angle: UP, spread: 1.4, size: 2 }),
  },
  belt: { sound: "side-scroll.belt" },
  gust: { sound: "side-scroll.gust" },
  field: {
    sound: "side-scroll.field",
    pitch: ({ amount = 1 }: GameEvent): number => (amount < 1 ? 1.2 : 0.6),
    effect: shockwave("violetLight", 20, 0.3),
  },
  jetpack: { sound: "side-scroll.jetpack", effect: burst(EMBERS) },
  restock: { sound: "side-scroll.restock", effect: animate("common/glint-amber", 0.25) },
  thrust: {
    sound: "side-scroll.thrust",
    effect: sparks({ count: 5, colours: EMBERS, speed: 140, life: 0.3, angle: -UP, spread: 0.6, size: 2 }),
  },
  ride: { sound: "side-scroll.ride", rumble: 0.3, effect: shake(2) },
  "ride-ends": { sound: "side-scroll.door", effect: shake(2) },

  "sentry-stirs": { sound: "side-scroll.sentry-stirs" },
  "sentry-stares": { sound: "side-scroll.sentry-stares" },
  snort: { sound: "side-scroll.snort", effect: all(floatText("!", "pink", 28), dustTrail(10)) },
  deflect: { sound: "side-scroll.deflect", rumble: 0.3, effect: burst(JET) },

  crack: {
    sound: "side-scroll.crack",
    effect: sparks({ count: 3, colours: DUST, speed: 30, gravity: 300, size: 2 }),
  },
  collapse: {
    sound: "side-scroll.collapse",
    effect: debris({ count: 9, speed: 60, gravity: 600, size: 5 }),
  },
  geyser: {
    sound: "side-scroll.geyser",
    effect: sparks({ count: 12, colours: JET, speed: 200, angle: UP, spread: 1.2, gravity: 300, size: 2 }),
  },
  flare: {
    sound: "side-scroll.flare",
    effect: sparks({ count: 8, colours: EMBERS, speed: 190, angle: UP, spread: 0.7 }),
  },
  meteor: {
    sound: "side-scroll.meteor",
    effect(effects: Effects, event: GameEvent): void {
      effects.shake(1);
      effects.animate("common/explosion", { x: event.x, y: event.y - 8 }, 0.3);
      effects.sparks(event, {
        count: 10,
        colours: EMBERS,
        speed: 190,
        life: 0.6,
        angle: UP,
        spread: 2.2,
        gravity: 300,
        size: 2,
      });
    },
  },
  ufo: {
    sound: "side-scroll.ufo",
    effect: floatText("!", "pink", 16),
  },
  charge: { sound: "side-scroll.charge" },
  spit: {
    sound: "side-scroll.spit",
    effect: sparks({ count: 5, colours: BAD, speed: 70, gravity: 200, size: 2 }),
  },
  shoot: {
    sound: "side-scroll.shoot",
    effect: animate("common/glint-hostile", 0.15),
  },
  laser: { sound: "side-scroll.laser" },
  "shot-spent": { sound: null, effect: sparks({ count: 5, colours: BAD, speed: 70, life: 0.25 }) },
};
