import type { Colour } from "../art/palette";
import type { GameEvent } from "../model/world";
import type { Effects } from "./effects";
import type { Burst } from "./sparks";

/** How an event sounds, feels and looks. */
export interface Cue {
  /** A name in `assets/sounds/`. Null if another event makes the sound. */
  readonly sound: string | null | ((event: GameEvent) => string);
  /** Both default to 1. */
  volume?(event: GameEvent): number;
  pitch?(event: GameEvent): number;
  /** The gamepad's vibration, from 0 to 1. */
  readonly rumble?: number;
  effect?(effects: Effects, event: GameEvent): void;
}

/** What an event looks like. The functions below each make one that plays where the event happened. */
export type EventEffect = NonNullable<Cue["effect"]>;

/** The `pitch` that is so many semitones above a sound's own. */
export function semitones(count: number): number {
  return 2 ** (count / 12);
}

export function all(...parts: readonly EventEffect[]): EventEffect {
  return (effects: Effects, event: GameEvent): void => {
    for (const effect of parts) effect(effects, event);
  };
}

export function animate(sheet: string, life?: number): EventEffect {
  return (effects: Effects, event: GameEvent): void => effects.animate(sheet, event, life);
}

export function sparks(burst: Burst): EventEffect {
  return (effects: Effects, event: GameEvent): void => effects.sparks(event, burst);
}

export function debris(burst: Partial<Burst>): EventEffect {
  return (effects: Effects, event: GameEvent): void => effects.debris(event, burst);
}

/** Without a radius, as wide as the event's `amount`. */
export function shockwave(colour: Colour, radius?: number, life?: number): EventEffect {
  return (effects: Effects, event: GameEvent): void =>
    effects.shockwave(event, radius ?? event.amount ?? 0, colour, life);
}

export function shake(pixels: number, flash?: Colour): EventEffect {
  return (effects: Effects): void => {
    effects.shake(pixels);
    if (flash) effects.flash(flash, 0.3);
  };
}

/** For a moment such as a boss's death. All within `radius` of the event stays in the picture. */
export function closeUp(seconds: number, radius = 0): EventEffect {
  return (effects: Effects, { x, y }: GameEvent): void => effects.closeUp({ x, y, radius }, seconds);
}
