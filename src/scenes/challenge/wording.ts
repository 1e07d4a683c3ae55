// What the screens say of a challenge.

import { type Aid, type Challenge, changeSince, type Mark } from "#games/challenge";
import type { Game } from "#games/game";
import { element } from "#ui/element";
import { counted, formatTicks } from "#ui/format";

export const AIDED: Readonly<Record<Aid, string>> = {
  autopilot: "by the autopilot",
  slowed: "in a slowed game",
  cheats: "with cheats or tools",
};

/** Apart from the words around it, so that a name in another script cannot reorder them. */
export function nameOf({ name }: Challenge): HTMLElement {
  return element("bdi", {}, name);
}

/** As "1:02.35" or "1,200 points". */
export function markText({ score, ticks }: Mark): string {
  return ticks === undefined ? counted(score, "point") : formatTicks(ticks);
}

/** Why the contest is not an even one. Empty if it is. */
export function caveatsOf(challenge: Challenge, game: Game, ownAid?: Aid): string {
  const change = changeSince(challenge, game);
  return [
    challenge.aid && `Their mark was set ${AIDED[challenge.aid]}.`,
    change && `Their version of the game had other ${change}.`,
    ownAid && `Yours was set ${AIDED[ownAid]}, so it does not count.`,
  ]
    .filter(Boolean)
    .join(" ");
}
