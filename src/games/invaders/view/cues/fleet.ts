import { SHADES } from "#engine/art/palette";
import type { GameEvent } from "#engine/model/world";
import { QUARTER_TURN } from "#engine/physics/trig";
import { all, animate, type Cue, semitones, shake, shockwave, sparks } from "#engine/render/cue";
import type { Effects } from "#engine/render/effects";
import type { FleetEvent } from "../../model/events";
import type { Species } from "../../model/fleet/species";
import { cue, explode, FRIENDLY, UPWARDS } from "./parts";

/** The march's four notes, in semitones above its sound: E, G, F and the B flat between the octaves. */
const MARCH: readonly number[] = [0, 3, 1, 6];
/** In semitones: the smaller the alien, the higher its death sound. */
const DEATH_PITCHES: Readonly<Record<Species, number>> = {
  firefly: 14,
  mite: 11,
  diver: 7,
  sniper: 5,
  squid: 4,
  mirror: 9,
  healer: 2,
  crab: 0,
  splitter: -2,
  octopus: -4,
  bearer: -5,
  armoured: -7,
  bomb: -9,
};

function burstAlien(effects: Effects, event: GameEvent): void {
  const { sheet = "", x, y, amount } = event;
  effects.animate("common/explosion-small", event, 0.3);
  effects.custom(0.05, (painter) => painter.sprite(sheet, x, y, { frame: amount, colour: "white" }));
  effects.debris(event, { count: 18, gravity: 160 });
  effects.shockwave(event, 17, "white", 0.2);
}

export const fleetCues: Readonly<Record<FleetEvent, Cue>> = {
  step: {
    sound: "invaders.step",
    pitch: ({ amount = 1 }: GameEvent): number => semitones(MARCH[(amount - 1) % MARCH.length] ?? 0),
  },
  "block-dropped": cue("invaders.drop", shake(1)),
  "landing-neared": cue("invaders.siren", shake(2), 0.3),

  "bullet-fired": {
    ...cue("invaders.bullet", animate("common/glint-hostile", 0.18)),
    pitch: ({ text }: GameEvent): number => ({ faster: 1.6, needle: 2.2, powerful: 0.6 })[text ?? ""] ?? 1,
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
  "alien-killed": {
    ...cue("invaders.alien-killed", burstAlien, 0.15),
    pitch: ({ text }: GameEvent): number => semitones(DEATH_PITCHES[text as Species]),
  },
  "last-alien-killed": cue(
    "invaders.blast",
    all(animate("common/explosion", 0.5), shockwave("white", 220, 0.7), shake(4)),
    0.5,
  ),
  "armour-lost": cue(
    "invaders.clank",
    sparks({ count: 10, colours: SHADES.steel, size: 4, life: 0.8, ...UPWARDS }),
  ),
  "dive-warning": cue("invaders.dive-warning"),
  dive: cue("invaders.dive"),
  "diver-downed": cue(null, shockwave("violet", 34)),
  "ufo-hum": {
    ...cue("invaders.ufo"),
    pitch: ({ sheet }: GameEvent): number => (sheet === "invaders/ufo" ? 1 : 1.5),
  },
  "ufo-killed": cue(
    "invaders.ufo-killed",
    (effects, event) => explode(effects, { ...event, y: event.y + 4 }, 1.5),
    0.4,
  ),

  deflected: cue(
    "invaders.clash",
    all(shockwave("cyan", 14, 0.25), sparks({ count: 6, colours: FRIENDLY, angle: QUARTER_TURN, spread: 2 })),
  ),
  reflected: cue("invaders.reflect", all(animate("common/glint-hostile", 0.2), shockwave("white", 14, 0.2))),
  split: cue("invaders.split", sparks({ count: 12, colours: ["rust", "rustLight", "amberLight"], size: 3 })),
  blast: cue(
    "invaders.blast",
    all(animate("common/explosion-large", 0.45), shockwave("amberLight", undefined, 0.25), shake(4)),
    0.5,
  ),
  "heal-began": cue("invaders.heal-warning"),
  healed: cue("invaders.heal", shockwave("green", 20)),
  "sight-locked": cue("invaders.sight"),
};
