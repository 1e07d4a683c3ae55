// What the screens say of a challenge.

import { TICKS_PER_SECOND } from "#engine/model/units";
import { type Aid, type Challenge, changeSince, type Mark } from "#games/challenge";
import type { Game } from "#games/game";
import { element } from "#ui/element";
import { counted, formatDuration } from "#ui/format";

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
  if (ticks === undefined) return counted(score, "point");

  const hundredths = Math.floor(((ticks % TICKS_PER_SECOND) * 100) / TICKS_PER_SECOND);
  return `${formatDuration(ticks / TICKS_PER_SECOND)}.${String(hundredths).padStart(2, "0")}`;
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
