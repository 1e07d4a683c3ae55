// What the cues are made of.

import type { Colour } from "#engine/art/palette";
import type { GameEvent } from "#engine/model/world";
import { QUARTER_TURN } from "#engine/physics/trig";
import type { Cue } from "#engine/render/cue";
import type { Effects } from "#engine/render/effects";
import type { Burst } from "#engine/render/sparks";
import { banner, type Caption } from "#engine/render/text-effects";

/** Between the deepest formation and the bunkers. */
export const BANNER_TOP = 204;

export const UPWARDS: Partial<Burst> = { angle: -QUARTER_TURN, spread: 2.2, gravity: 320 };
export const FIRE: readonly Colour[] = ["amberDark", "amber", "amberLight", "white"];
export const FRIENDLY: readonly Colour[] = ["cyan", "cyanLight", "white"];

export function cue(sound: Cue["sound"], effect?: Cue["effect"], rumble?: number): Cue {
  return { sound, effect, rumble };
}

export function headline(sound: string, colour: Colour, title: Caption, subtitle: Caption = ""): Cue {
  return cue(sound, banner(title, subtitle, colour, BANNER_TOP));
}

/** A fireball with debris and a ring, of size 1 for a small craft and 3 for the cannon. Points float clear of it. */
export function explode(effects: Effects, event: GameEvent, size: number): void {
  effects.animate(size < 3 ? "common/explosion" : "common/explosion-large", event, 0.3 + 0.15 * size);
  effects.debris(event, { count: 14 * size, speed: 140 + 50 * size, life: 0.5 + 0.2 * size, gravity: 140 });
  effects.shockwave(event, 26 * size, "amberLight");
  effects.shake(2 * size);
  effects.points({ ...event, y: size < 3 ? event.y : event.y - 24 });
}
