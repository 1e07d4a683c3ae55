import type { World } from "#engine/model/world";
import type { Setting } from "#storage/settings";
import type { ColourScheme } from "./colour-schemes";
import type { EventOf, Feat } from "./feats";
import type { Game } from "./game";
import type { Figures } from "./logbook-figures";
import { partsOf } from "./parts";

/** What a game keeps in the Logbook. Each game has one in its `logbook.ts`. */
export interface GameLogbook<State extends World = World> {
  readonly feats: readonly Feat<State>[];
  readonly schemes: readonly ColourScheme[];
  /** The player's sprites, which a scheme repaints. The first is its preview. */
  readonly playerSheets: readonly string[];

  /** False while nothing is to be counted, as after a cheat. */
  counts?(state: State): boolean;
  /** `state` is that of the frame's end, a few ticks after the event at most. */
  note(event: EventOf<State>, state: State, notes: Notes): void;
  /** What there is to collect, besides feats. */
  goals(figures: Figures): Goal[];
}

/** Where a game writes what has happened. To write the same thing again changes nothing. */
export interface Notes {
  readonly isDaily: boolean;
  /** A slowed game sets no times. */
  wasSlowed(): boolean;
  /** Keeps the highest value of a figure. Without a value, marks it as won. */
  best(id: string, value?: number): void;
  /** Counts once in a run for each `serial`. */
  count(id: string, serial?: number): void;
  /** Keeps the latest value of something. */
  keep(setting: Setting<string>, value: string): void;
}

/** Something that a game has several of to reach, and how many the player has. */
export interface Goal {
  readonly label: string;
  readonly done: number;
  readonly total: number;
}

export function logbookOf({ id }: Game): GameLogbook {
  return partsOf(id).logbook;
}
