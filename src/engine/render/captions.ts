// Shows that put words on the screen.

import type { Colour } from "../art/palette";
import type { GameEvent } from "../model/world";
import type { EventEffect } from "./cue";
import type { Effects } from "./effects";

/** Fixed words, or words made from the event. */
export type Words = string | ((event: GameEvent) => string);

export function ownText({ text = "" }: GameEvent): string {
  return text;
}

/** A headline across the stage, with a smaller line under it. */
export function banner(title: Words, subtitle: Words, colour: Colour, top?: number): EventEffect {
  return (effects: Effects, event: GameEvent): void =>
    effects.banner(wordsFor(event, title), wordsFor(event, subtitle), colour, top);
}

/** Words that float up, starting `lift` pixels above the event. */
export function say(words: Words, colour: Colour, lift = 0): EventEffect {
  return (effects: Effects, event: GameEvent): void =>
    effects.float(wordsFor(event, words), { x: event.x, y: event.y - lift }, colour);
}

/** The event's points, if it has any, starting `lift` pixels above it. */
export function points(lift = 0): EventEffect {
  return (effects: Effects, event: GameEvent): void => effects.points({ ...event, y: event.y - lift });
}

function wordsFor(event: GameEvent, words: Words): string {
  return typeof words === "string" ? words : words(event);
}
