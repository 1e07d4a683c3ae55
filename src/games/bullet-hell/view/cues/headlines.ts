import type { Colour } from "#engine/art/palette";
import type { GameEvent } from "#engine/model/world";
import type { EventEffect } from "#engine/render/cue";
import type { Effects } from "#engine/render/effects";
import { banner, type Caption, eventText } from "#engine/render/text-effects";

/** In pixels: the two places of a banner in an arena, and how far down the ship makes it take the upper. */
const ARENA = { upper: 176, lower: 296, turnsAt: 256 } as const;

/** For an event whose text is a title, and perhaps a line to go under it. */
export function announce(colour: Colour, top: number): EventEffect {
  const line =
    (index: number) =>
    (event: GameEvent): string =>
      eventText(event).split("\n")[index] ?? "";
  return banner(line(0), line(1), colour, top);
}

/** For an event at the ship. A banner fades near the ship, so this one opens where the ship is not. */
export function arenaBanner(title: Caption, subtitle: Caption, colour: Colour): EventEffect {
  return (effects: Effects, event: GameEvent): void =>
    banner(title, subtitle, colour, event.y > ARENA.turnsAt ? ARENA.upper : ARENA.lower)(effects, event);
}
