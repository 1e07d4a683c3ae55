// The names of two people who play together. They stay with the seats, from game to game.

import * as v from "valibot";
import type { Seat } from "#engine/model/actions";
import { type Setting, setting } from "#storage/settings";
import type { Match } from "./match";
import type { GamePresentation } from "./presentation";

/** Empty until that player gives a name. */
export const SEAT_NAMES: readonly [Setting<string>, Setting<string>] = [
  setting("seat-name/0", v.string(), ""),
  setting("seat-name/1", v.string(), ""),
];

/** What a game calls a seat whose player has given no name. */
export function standInFor({ controls }: GamePresentation, seat: Seat): string {
  return controls.seatNames?.[seat] ?? `Player ${seat + 1}`;
}

export function nameAt({ series, presentation }: Match, seat: Seat): string {
  return series.nicknames[seat] || standInFor(presentation, seat);
}

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}
