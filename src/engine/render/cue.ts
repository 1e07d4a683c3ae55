import type { Ink } from "../art/palette";
import type { GameEvent } from "../model/world";
import type { Effects, Spray } from "./effects";

/** How an event sounds, feels and looks. */
export interface Cue {
  /** A name in `assets/sounds/`. Null is for an event that another one sounds for. */
  readonly sound: string | null | ((event: GameEvent) => string);
  /** Both default to 1. */
  volume?(event: GameEvent): number;
  pitch?(event: GameEvent): number;
  /** From 0 to 1, on a pad that can. */
  readonly rumble?: number;
  show?(effects: Effects, event: GameEvent): void;
}

/** What an event looks like. Those below each start one effect, where the event happened. */
export type Show = NonNullable<Cue["show"]>;

/** The `pitch` that is so many semitones above a sound's own. */
export function semitones(count: number): number {
  return 2 ** (count / 12);
}

export function all(...shows: readonly Show[]): Show {
  return (effects: Effects, event: GameEvent): void => {
    for (const show of shows) show(effects, event);
  };
}

export function animate(sheet: string, life?: number): Show {
  return (effects: Effects, event: GameEvent): void => effects.animate(sheet, event, life);
}

export function sparks(spray: Spray): Show {
  return (effects: Effects, event: GameEvent): void => effects.sparks(event, spray);
}

export function debris(spray: Partial<Spray>): Show {
  return (effects: Effects, event: GameEvent): void => effects.debris(event, spray);
}

/** Without a radius, as wide as the event's `amount`. */
export function shockwave(ink: Ink, radius?: number, life?: number): Show {
  return (effects: Effects, event: GameEvent): void =>
    effects.shockwave(event, radius ?? event.amount ?? 0, ink, life);
}

export function shake(pixels: number, flash?: Ink): Show {
  return (effects: Effects): void => {
    effects.shake(pixels);
    if (flash) effects.flash(flash, 0.3);
  };
}
