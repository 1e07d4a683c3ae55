// Event effects that put text on the screen.

import type { Colour } from "../art/palette";
import type { GameEvent } from "../model/world";
import type { EventEffect } from "./cue";
import type { Effects } from "./effects";

/** Fixed words, or words made from the event. */
export type Caption = string | ((event: GameEvent) => string);

export function eventText({ text = "" }: GameEvent): string {
  return text;
}

/** A headline in the middle of the stage, with a smaller line under it. */
export function banner(title: Caption, subtitle: Caption, colour: Colour, top?: number): EventEffect {
  return (effects: Effects, event: GameEvent): void =>
    effects.banner(captionText(event, title), captionText(event, subtitle), colour, top);
}

/** Words that float up, starting `lift` pixels above the event. */
export function floatText(words: Caption, colour: Colour, lift = 0): EventEffect {
  return (effects: Effects, event: GameEvent): void =>
    effects.float(captionText(event, words), { x: event.x, y: event.y - lift }, colour);
}

/** The event's points, if it has any, starting `lift` pixels above it. */
export function points(lift = 0): EventEffect {
  return (effects: Effects, event: GameEvent): void => effects.points({ ...event, y: event.y - lift });
}

function captionText(event: GameEvent, words: Caption): string {
  return typeof words === "string" ? words : words(event);
}
