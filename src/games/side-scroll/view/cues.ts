import { type Colour, SHADES } from "#engine/art/palette";
import type { GameEvent } from "#engine/model/world";
import { HALF_TURN, QUARTER_TURN } from "#engine/physics/trig";
import {
  all,
  animate,
  type Cue,
  debris,
  type EventEffect,
  semitones,
  shake,
  shockwave,
  sparks,
} from "#engine/render/cue";
import type { Effects } from "#engine/render/effects";
import { banner, eventText, floatText, points } from "#engine/render/text-effects";
import type { RunEvent } from "../model/events";

const UP: number = -QUARTER_TURN;
const DUST: readonly Colour[] = SHADES.steel;
const JET: readonly Colour[] = SHADES.cyan;
const GOOD: readonly Colour[] = SHADES.green;
const BAD: readonly Colour[] = SHADES.hostile;
const EMBERS: readonly Colour[] = ["red", "amberDark", "amber", "amberLight"];
const RIFT: readonly Colour[] = ["violetDark", "violet", "cyanLight"];
/** Crystals in a row climb this scale, given in semitones. */
const CRYSTAL_SCALE: readonly number[] = [0, 2, 4, 7, 9];

/** Dust kicked out behind something that moves the way of the event's `amount`. */
function dustTrail(count: number): EventEffect {
  return (effects: Effects, event: GameEvent): void => {
    const angle = UP - Math.sign(event.amount ?? 0) * 1.1;
    effects.sparks(event, { count, colours: DUST, speed: 70, life: 0.35, angle, spread: 0.8, size: 2 });
  };
}

/** A ring and a burst, with the event's words or points floating up from it. */
function burst(colours: readonly Colour[], words?: (event: GameEvent) => string): EventEffect {
  return (effects: Effects, event: GameEvent): void => {
    const bright = colours.at(-1) ?? "white";
    effects.shockwave(event, 24, bright);
    effects.sparks(event, { count: 16, colours, speed: 110, life: 0.55, size: 2 });
    effects.float(words?.(event) ?? event.text ?? "", event, bright);
  };
}

function crash(shake: number, explosion: string): EventEffect {
  return (effects: Effects, event: GameEvent): void => {
    effects.shake(shake);
    effects.animate(explosion, event, 0.4);
    effects.debris(event, { gravity: 420 });
    effects.points(event);
  };
}

export const sideScrollCues: Readonly<Record<RunEvent, Cue>> = {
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
      banner(
        eventText,
        ({ amount: lives }) => `${lives || "No"} ${lives === 1 ? "life" : "lives"} left`,
        "pink",
      ),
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
  stomp: { sound: "side-scroll.stomp", rumble: 0.3, effect: crash(2, "common/explosion") },

  crystal: {
    sound: "side-scroll.crystal",
    pitch: ({ amount = 0 }: GameEvent): number =>
      semitones(CRYSTAL_SCALE[amount % CRYSTAL_SCALE.length] ?? 0),
    effect: all(animate("common/glint-amber", 0.25), points()),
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

  "serpent-near": { sound: "side-scroll.growl", volume: ({ amount = 0 }: GameEvent): number => 0.4 + amount },
  "serpent-roar": {
    sound: "side-scroll.roar",
    volume: ({ amount = 0 }: GameEvent): number => 0.6 + 0.4 * amount,
    rumble: 0.3,
    effect: (effects: Effects, { amount = 0 }: GameEvent): void => effects.shake(1 + 3 * amount),
  },
  frenzy: { sound: "side-scroll.frenzy", rumble: 0.8, effect: all(shake(8), banner("Run!", "", "pink", 48)) },

  "boss-appears": {
    sound: "side-scroll.boss-appears",
    rumble: 0.6,
    effect: all(shake(5), banner(eventText, "The serpent waits", "pink")),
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
    effect(effects: Effects, event: GameEvent): void {
      crash(9, "common/explosion-large")(effects, event);
      effects.debris(event, { count: 50, speed: 380, life: 1.1, gravity: 300, size: 5 });
      effects.shockwave(event, 160, "amberLight", 0.6);
      effects.flash();
      effects.banner(`${event.text} beaten`, "Now run!");
    },
  },
  rune: { sound: "side-scroll.rune", effect: burst(JET, ({ amount }) => (amount ? `${amount} to go` : "")) },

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
    effect: all(shake(8), debris({ count: 40, speed: 300, life: 1, gravity: 400, size: 5 })),
  },
  "lift-off": {
    sound: "side-scroll.lift-off",
    rumble: 0.8,
    effect: sparks({ count: 40, colours: JET, speed: 260, life: 0.9, size: 3 }),
  },
  card: { sound: "common.select" },
};
