import { type Colour, SHADES } from "#engine/art/palette";
import type { GameEvent } from "#engine/model/world";
import { QUARTER_TURN } from "#engine/physics/trig";
import { all, animate, type Cue, debris, semitones, shake, shockwave, sparks } from "#engine/render/cue";
import type { Burst, Effects } from "#engine/render/effects";
import { banner, type Caption, eventText, floatText } from "#engine/render/text-effects";
import { WEAR_FRACTIONS } from "../model/defence/bunkers";
import type { PowerUp } from "../model/defence/power-ups";
import { type Species, STREAK_MILESTONE } from "../model/fleet/aliens";
import type { InvadersEvent } from "../model/state";
import { POWER_UP_NAMES } from "./power-up-names";

/** The march's four notes, in semitones above its sound: E, G, F and the B flat between the octaves. */
const MARCH: readonly number[] = [0, 3, 1, 6];
/** Between the deepest formation and the bunkers. */
const BANNER_TOP = 204;
/** In semitones. Each streak sound is two above the last, up to this. */
const HIGHEST_STREAK_PITCH = 12;

/** In semitones: the smaller the alien, the higher its death sound, and each medal plays the next note of a chord. */
const DEATH_PITCHES: Readonly<Record<Species, number>> = {
  diver: 7,
  squid: 4,
  crab: 0,
  octopus: -4,
  armoured: -7,
};
const MEDAL_CHORD: readonly number[] = [-5, -1, 2];

const UPWARDS: Partial<Burst> = { angle: -QUARTER_TURN, spread: 2.2, gravity: 320 };
const FIRE: readonly Colour[] = ["amberDark", "amber", "amberLight", "white"];
const FRIENDLY: readonly Colour[] = ["cyan", "cyanLight", "white"];

function cue(sound: Cue["sound"], effect?: Cue["effect"], rumble?: number): Cue {
  return { sound, effect, rumble };
}

function headline(sound: string, colour: Colour, title: Caption, subtitle: Caption = ""): Cue {
  return cue(sound, banner(title, subtitle, colour, BANNER_TOP));
}

/** A fireball with debris and a ring, of size 1 for a small craft and 3 for the cannon. Points float clear of it. */
function explode(effects: Effects, event: GameEvent, size: number): void {
  effects.animate(size < 3 ? "common/explosion" : "common/explosion-large", event, 0.3 + 0.15 * size);
  effects.debris(event, { count: 14 * size, speed: 140 + 50 * size, life: 0.5 + 0.2 * size, gravity: 140 });
  effects.shockwave(event, 26 * size, "amberLight");
  effects.shake(2 * size);
  effects.points({ ...event, y: size < 3 ? event.y : event.y - 24 });
}

function burstAlien(effects: Effects, event: GameEvent): void {
  const { sheet = "", x, y, amount } = event;
  effects.animate("common/explosion-small", event, 0.3);
  effects.custom(0.05, (painter) => painter.sprite(sheet, x, y, { frame: amount, colour: "white" }));
  effects.debris(event, { count: 18, gravity: 160 });
  effects.shockwave(event, 17, "white", 0.2);
  effects.points(event);
}

/** Fireballs along a mothership's whole span, which is the event's `amount` to each side. */
function breakApart(effects: Effects, { x, y, amount = 0, sheet }: GameEvent): void {
  for (const fraction of [-0.9, 0.9, -0.5, 0.5]) {
    const at = { x: x + fraction * amount, y: y + 10 * Math.sin(fraction * 9) };
    effects.animate("common/explosion-large", at, 1.3 - Math.abs(fraction) / 2);
    effects.debris({ type: "", ...at, sheet }, { count: 14, speed: 200, life: 1.8, size: 6, gravity: 220 });
  }
}

/** Fountains from the deck, on each side of the wave summary. */
function celebrate(effects: Effects, { x, y }: GameEvent): void {
  for (const offset of [-270, -200, 200, 270]) {
    const colours = Math.abs(offset) > 200 ? SHADES.cyan : SHADES.amber;
    effects.sparks(
      { x: x + offset, y },
      { ...UPWARDS, count: 40, colours, speed: 380, life: 2.6, spread: 0.5, gravity: 70, size: 4 },
    );
  }
}

/** A slice plays the frames that follow its stages of wear; a brick just shatters. */
function losePiece(effects: Effects, { sheet = "", text, x, y }: GameEvent): void {
  effects.sparks(
    { x, y },
    { count: text === "slices" ? 14 : 3, colours: SHADES.green, size: 2, life: 0.6, ...UPWARDS },
  );
  if (text !== "slices") return;

  const first = WEAR_FRACTIONS.length + 1;
  effects.custom(0.5, (painter, progress) => {
    painter.sprite(sheet, x, y, { frame: first + progress * (painter.sizeOf(sheet).frames - first) });
  });
}

export const invadersCues: Readonly<Record<InvadersEvent, Cue>> = {
  "wave-started": headline("invaders.wave", "amber", ({ amount }) => `Wave ${amount}`, eventText),
  "wave-cleared": cue("invaders.cleared"),
  "invasion-broken": cue("invaders.victory", celebrate, 0.6),
  "medal-won": {
    sound: "invaders.medal",
    pitch: ({ amount = 0 }: GameEvent): number => semitones(MEDAL_CHORD[amount] ?? 0),
  },
  invaded: headline("invaders.invaded", "pink", "They have landed"),
  step: {
    sound: "invaders.step",
    pitch: ({ amount = 1 }: GameEvent): number => semitones(MARCH[(amount - 1) % MARCH.length] ?? 0),
  },
  "block-dropped": cue("invaders.drop", shake(1)),
  "landing-neared": cue("invaders.siren", shake(2), 0.3),

  shot: cue(
    ({ text }) => (text === "lance" ? "invaders.lance" : "invaders.shot"),
    (effects, event) => effects.animate("common/glint-cyan", { x: event.x, y: event.y - 2 }, 0.12),
  ),
  "shot-burst": cue(
    "invaders.burst",
    all(
      animate("common/glint-cyan", 0.2),
      sparks({ count: 4, colours: SHADES.cyan, angle: QUARTER_TURN, spread: 2.4 }),
      floatText(({ points }) => `+${points}`, "steel", -30),
    ),
  ),
  "bullet-fired": {
    ...cue("invaders.bullet", animate("common/glint-hostile", 0.18)),
    pitch: ({ text }: GameEvent): number => ({ faster: 1.6, powerful: 0.6 })[text ?? ""] ?? 1,
  },
  "bullet-burst": cue("invaders.burst", (effects, event) => {
    effects.animate("common/glint-hostile", event, 0.2);
    effects.sparks(event, {
      count: 4 + (event.amount ?? 0) / 60,
      colours: SHADES.hostile,
      size: 2,
      speed: 170,
      ...UPWARDS,
    });
  }),
  clash: cue(
    "invaders.clash",
    all(
      animate("common/glint-cyan", 0.2),
      sparks({ count: 10, colours: [...FRIENDLY, ...SHADES.hostile], size: 2 }),
    ),
  ),
  "bunker-hit": cue("invaders.chip", (effects, event) => {
    effects.animate("common/glint-amber", event, 0.12);
    effects.sparks(event, { count: 6, colours: SHADES.green, size: 2, gravity: 300 });
    effects.shake(Math.floor((event.amount ?? 0) / 600));
  }),
  "piece-lost": cue("invaders.crumble", losePiece),

  "alien-killed": {
    ...cue("invaders.alien-killed", burstAlien, 0.15),
    pitch: ({ text }: GameEvent): number => semitones(DEATH_PITCHES[text as Species]),
  },
  "last-alien-killed": cue(
    "invaders.blast",
    all(animate("common/explosion", 0.5), shockwave("white", 220, 0.7), shake(4)),
    0.5,
  ),
  "streak-grew": {
    ...cue("invaders.streak", shockwave("cyanLight", 30)),
    pitch: ({ amount = 0 }: GameEvent): number =>
      semitones(Math.min(HIGHEST_STREAK_PITCH, 2 * (amount / STREAK_MILESTONE - 1))),
  },
  "armour-lost": cue(
    "invaders.clank",
    sparks({ count: 10, colours: SHADES.steel, size: 4, life: 0.8, ...UPWARDS }),
  ),
  "dive-warning": cue("invaders.dive-warning"),
  dive: cue("invaders.dive"),
  "ufo-hum": cue("invaders.ufo"),
  "ufo-killed": cue(
    "invaders.ufo-killed",
    (effects, event) => explode(effects, { ...event, y: event.y + 4 }, 1.5),
    0.4,
  ),

  "capsule-caught": cue("invaders.power-up", (effects, event) => {
    effects.shockwave(event, 34, "amber");
    effects.sparks(event, { count: 16, colours: FIRE, size: 2, speed: 200, ...UPWARDS });
    effects.float(POWER_UP_NAMES[event.text as PowerUp], event, "amberLight");
  }),
  "capsule-lost": cue("invaders.burst", debris({ count: 8, ...UPWARDS })),
  "weapon-spent": cue("invaders.power-down", shockwave("steel", 20)),
  "shield-lost": cue(
    "invaders.shield-lost",
    all(shockwave("green", 44), sparks({ count: 24, colours: SHADES.green, size: 3, speed: 240 }), shake(3)),
    0.5,
  ),
  "cannon-hit": cue(
    "invaders.cannon-hit",
    (effects, event) => {
      explode(effects, event, 3);
      effects.flash("red", 0.3);
    },
    1,
  ),
  "cannon-ready": cue("invaders.ready", all(animate("common/plasma-burst"), shockwave("cyan", 36))),

  "life-restored": cue(
    "invaders.power-up",
    all(shockwave("green", 60, 0.6), floatText("Cannon salvaged: +1 life", "greenLight", 30)),
  ),
  "mothership-arrived": headline("invaders.alarm", "pink", eventText, "Mothership approaching"),
  "mothership-charged": cue("invaders.charge"),
  "plasma-fired": cue("invaders.plasma", shockwave("pinkLight", 16, 0.2)),
  "beam-burned": cue(
    "invaders.beam",
    all(
      sparks({ count: 6, colours: [...SHADES.hostile, "white"], size: 2, speed: 260, ...UPWARDS }),
      shake(1.5),
    ),
    0.2,
  ),
  "brood-hatched": cue("invaders.wave", shockwave("violet", 70, 0.5)),
  deflected: cue(
    "invaders.clash",
    all(shockwave("cyan", 14, 0.25), sparks({ count: 6, colours: FRIENDLY, angle: QUARTER_TURN, spread: 2 })),
  ),
  "mothership-hit": {
    ...cue("invaders.hull-hit", (effects, event) => {
      effects.animate("common/explosion-small", event, 0.2);
      effects.sparks(event, { count: 6 * (event.amount ?? 1), colours: FIRE, size: 2, speed: 180 });
    }),
    pitch: ({ amount = 1 }: GameEvent): number => (amount > 1 ? 1.4 : 1),
  },
  "pod-killed": cue("invaders.blast", (effects, event) => explode(effects, event, 2), 0.5),
  "mothership-exposed": cue("invaders.shield-lost", shockwave("cyan", 130, 0.6)),
  "mothership-enraged": cue(
    "invaders.enraged",
    all(
      debris({ count: 40, speed: 300, size: 4, life: 1, gravity: 200 }),
      shockwave("red", 200, 0.7),
      shake(6, "pinkDark"),
    ),
    0.8,
  ),
  "mothership-burned": cue("invaders.blast", (effects, event) => explode(effects, event, 1), 0.4),
  "mothership-killed": cue(
    "invaders.mothership-killed",
    (effects, event) => {
      breakApart(effects, event);
      explode(effects, event, 5);
      effects.flash("white", 0.6);
    },
    1,
  ),
};
