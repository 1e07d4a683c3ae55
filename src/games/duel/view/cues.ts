import { type Colour, SHADES } from "#engine/art/palette";
import type { GameEvent } from "#engine/model/world";
import { easeOut } from "#engine/physics/easing";
import { QUARTER_TURN } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import { all, animate, type Cue, debris, semitones, shake, shockwave, sparks } from "#engine/render/cue";
import type { Effects } from "#engine/render/effects";
import type { Painter } from "#engine/render/painter";
import { BOTTOM, type BySeat, CENTRE, FIELD, TOWARDS } from "../model/field";
import { POINTS_PER_FLIP } from "../model/pace";
import type { DuelEvent, Prize } from "../model/state";
import { SIDES, type Side } from "./sides";
import { PRIZE_COLOURS } from "./variant-overlays";

function ofSeat<T>(event: GameEvent, things: BySeat<T>): T {
  return things[event.seat ?? BOTTOM];
}

function sideOf(event: GameEvent): Side {
  return ofSeat(event, SIDES);
}

/** Where floating text can be read: on one seat's side of the grid, allowing for its rise. */
function clearOfGrid(x: number, towards: number, further = 0): Vector {
  return { x, y: CENTRE.y + 14 + towards * (96 + further) };
}

/** A line for each seat. In mid-fight, a banner would hide blasts. */
function tellBoth(effects: Effects, text: string, colour: Colour): void {
  for (const towards of TOWARDS) effects.float(text, clearOfGrid(CENTRE.x, towards, 10), colour);
}

/** Rings of light that run in from the rails. */
function drawSpeedUp(painter: Painter, progress: number): void {
  for (const reach of [6, 14, 24]) {
    const inset = Math.round(reach * easeOut(progress));
    painter.border(
      FIELD.x + inset,
      FIELD.y + inset,
      FIELD.width - 2 * inset,
      FIELD.height - 2 * inset,
      "violet",
      1 - progress,
    );
  }
}

/** The winner's colour rolls over the field, from their end to the other. */
function drawSweep(painter: Painter, event: GameEvent, progress: number): void {
  const { colour, light } = sideOf(event);
  const y = CENTRE.y + ofSeat(event, TOWARDS) * FIELD.height * (0.5 - progress);
  painter.rect(
    FIELD.x,
    Math.min(y, event.y),
    FIELD.width,
    Math.abs(y - event.y),
    colour,
    0.25 * (1 - progress),
  );
  painter.rect(FIELD.x, y, FIELD.width, 1, light);
  painter.lightLine({ x: FIELD.x, y }, { x: FIELD.x + FIELD.width, y }, colour, 48);
}

export const duelCues: Readonly<Record<DuelEvent, Cue>> = {
  count: { sound: "duel.count" },
  fight: { sound: "duel.fight", rumble: 0.2 },
  march: { sound: "duel.march", pitch: ({ amount }: GameEvent): number => (amount ? 1 : 0.75) },

  shot: {
    sound: (event: GameEvent): string => ofSeat(event, ["duel.shot-bottom", "duel.shot-top"]),
    effect: (effects: Effects, event: GameEvent): void => effects.animate(sideOf(event).glint, event, 0.12),
  },
  "enemy-shot": {
    sound: "duel.enemy-shot",
    effect: animate("common/glint-hostile", 0.2),
  },
  spent: {
    sound: "duel.spent",
    effect: debris({ count: 6, speed: 70, life: 0.3, size: 2 }),
  },

  flip: {
    sound: (event: GameEvent): string => ofSeat(event, ["duel.flip-bottom", "duel.flip-top"]),
    // A semitone higher for each step of the multiplier.
    pitch: ({ points = 0 }: GameEvent): number => semitones(Math.max(0, points / POINTS_PER_FLIP - 1)),
    effect(effects: Effects, event: GameEvent): void {
      const { colour, light } = sideOf(event);
      effects.shockwave(event, 17, light, 0.3);
      effects.sparks(event, { count: 9, colours: [colour, light, "white"], speed: 140, size: 2 });
      const points = (event.points ?? 0) * (event.amount ?? 0);
      effects.glare(event, colour, 48, 0.3);
      effects.points({ ...event, ...clearOfGrid(event.x, ofSeat(event, TOWARDS)), points });
    },
  },
  swap: {
    sound: "duel.swap",
  },
  quicken: {
    sound: "duel.quicken",
    pitch: ({ amount = 2 }: GameEvent): number => semitones(2 * (amount - 2)),
    rumble: 0.3,
    effect(effects: Effects, { amount }: GameEvent): void {
      tellBoth(effects, `Faster! Flips ×${amount}`, "white");
      effects.custom(0.7, drawSpeedUp);
    },
  },
  "last-points": {
    sound: "duel.quicken",
    pitch: (): number => 0.7,
    effect: (effects: Effects): void => tellBoth(effects, "No more points: finish it!", "pink"),
  },

  "close-call": {
    sound: "duel.close-call",
    rumble: 0.15,
    effect: all(shockwave("white", 12, 0.2), sparks({ count: 6, colours: SHADES.steel, size: 2, life: 0.3 })),
  },
  "match-won": {
    sound: "duel.match-won",
    effect(effects: Effects, event: GameEvent): void {
      const { shade, colour, light } = sideOf(event);
      const angle = -ofSeat(event, TOWARDS) * QUARTER_TURN;
      effects.custom(1.3, (painter, progress) => drawSweep(painter, event, progress));
      effects.sparks(event, {
        count: 70,
        colours: [shade, colour, light, "white"],
        speed: 380,
        life: 1.4,
        angle,
        spread: 2.6,
        size: 3,
      });
    },
  },
  "ship-lost": {
    sound: "duel.ship-lost",
    rumble: 0.9,
    effect(effects: Effects, event: GameEvent): void {
      const { colour, light } = sideOf(event);
      effects.animate("common/explosion-large", event, 0.7);
      effects.debris(event, { count: 40, speed: 300, life: 1.1 });
      effects.shockwave(event, 110, light, 0.7);
      effects.flash(colour, 0.25);
      effects.shake(7);
    },
  },
  scoreboard: { sound: "duel.scoreboard" },
  ready: { sound: "duel.ready", pitch: (event: GameEvent): number => ofSeat(event, [1, 0.75]) },

  capsule: { sound: "duel.capsule", effect: shockwave("greenLight", 34, 0.5) },
  "capsule-won": {
    sound: "duel.capsule-won",
    rumble: 0.3,
    effect(effects: Effects, event: GameEvent): void {
      const { colour, light } = sideOf(event);
      const towards = ofSeat(event, TOWARDS);
      effects.shockwave(event, 40, light, 0.4);
      effects.sparks(event, {
        count: 26,
        colours: [colour, light, "white"],
        speed: 420,
        angle: towards * QUARTER_TURN,
        spread: 0.4,
        life: 0.7,
        size: 3,
      });
      effects.float(`${event.text}!`, clearOfGrid(event.x, towards, 10), PRIZE_COLOURS[event.text as Prize]);
    },
  },
  "shield-lost": {
    sound: "duel.shield-lost",
    rumble: 0.5,
    effect: all(
      shockwave("green", 36, 0.4),
      sparks({ count: 24, colours: SHADES.green, speed: 200, size: 3 }),
      shake(2),
    ),
  },
  ricochet: {
    sound: "duel.ricochet",
    effect: all(shockwave("white", 9, 0.2), debris({ count: 5, speed: 90, life: 0.25, size: 2 })),
  },
  brick: { sound: "duel.brick", effect: debris({ count: 9, speed: 110, life: 0.45, size: 2 }) },
  closing: {
    sound: "duel.closing",
    rumble: 0.4,
    effect: (effects: Effects): void => tellBoth(effects, "The sides are closing!", "pink"),
  },
  "sudden-death": { sound: "duel.sudden-death" },
  cheat: {
    sound: "duel.cheat",
    effect: (effects: Effects, { text }: GameEvent): void => tellBoth(effects, `Cheat: ${text}`, "pink"),
  },
};
