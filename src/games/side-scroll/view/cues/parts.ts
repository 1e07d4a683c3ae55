// The colours and effects that several cues share.

import { type Colour, SHADES } from "#engine/art/palette";
import type { GameEvent } from "#engine/model/world";
import { QUARTER_TURN } from "#engine/physics/trig";
import { all, debris, type EventEffect, shockwave } from "#engine/render/cue";
import type { Effects } from "#engine/render/effects";

export const UP: number = -QUARTER_TURN;
export const DUST: readonly Colour[] = SHADES.steel;
export const JET: readonly Colour[] = SHADES.cyan;
export const GOOD: readonly Colour[] = SHADES.green;
export const BAD: readonly Colour[] = SHADES.hostile;
export const EMBERS: readonly Colour[] = ["red", "amberDark", "amber", "amberLight"];
export const RIFT: readonly Colour[] = ["violetDark", "violet", "cyanLight"];
/** A burst's radius, in pixels. Its words start above that. */
const RING = 20;

/** Dust kicked out behind something that moves the way of the event's `amount`. */
export function dustTrail(count: number): EventEffect {
  return (effects: Effects, event: GameEvent): void => {
    const angle = UP - Math.sign(event.amount ?? 0) * 1.1;
    effects.sparks(event, { count, colours: DUST, speed: 70, life: 0.35, angle, spread: 0.8, size: 2 });
  };
}

/** A ring and a burst, with the event's words or points floating up from it. */
export function burst(colours: readonly Colour[], words?: (event: GameEvent) => string): EventEffect {
  return (effects: Effects, event: GameEvent): void => {
    const bright = colours.at(-1) ?? "white";
    effects.shockwave(event, RING, bright);
    effects.sparks(event, { count: 16, colours, speed: 110, life: 0.55, size: 2 });
    effects.float(words?.(event) ?? event.text ?? "", { x: event.x, y: event.y - RING }, bright);
  };
}

export function crash(shake: number, explosion: string): EventEffect {
  return (effects: Effects, event: GameEvent): void => {
    effects.shake(shake);
    effects.animate(explosion, event, 0.4);
    effects.debris(event, { gravity: 420 });
    effects.points(event);
  };
}

export function greatBlast(ring: Colour): EventEffect {
  return all(
    crash(9, "common/explosion-large"),
    debris({ count: 50, speed: 380, life: 1.1, gravity: 300, size: 5 }),
    shockwave(ring, 160, 0.6),
    (effects: Effects): void => effects.flash(),
  );
}
