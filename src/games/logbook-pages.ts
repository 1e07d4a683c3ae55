// What a game shows in the Logbook, as data. The scene turns it into HTML.

import type { Painter } from "#engine/render/painter";
import type { Figures } from "./logbook-figures";

export const CARD_WIDTH = 128;
export const CARD_HEIGHT = 72;

export interface LogPage {
  readonly title: string;
  sections(figures: Figures): Section[];
}

export interface Section {
  readonly heading?: string;
  readonly text?: string;
  readonly cards?: readonly Card[];
  /** Whole weeks, from a Monday. */
  readonly calendar?: readonly Day[];
}

export interface Card {
  readonly title: string;
  /** The player has not come so far, and it shows dimmed. */
  readonly isUnknown?: boolean;
  /** It has nothing left to win. */
  readonly isComplete?: boolean;
  /** `CARD_WIDTH` by `CARD_HEIGHT`, at a time in seconds. */
  picture?(painter: Painter, time: number): void;
  readonly tokens?: readonly Token[];
  readonly facts?: readonly (readonly [label: string, value: string])[];
}

/** Something to win, shown as its sprite or as that sprite's shadow. */
export interface Token {
  readonly sheet: string;
  readonly label: string;
  readonly isWon: boolean;
}

export interface Day {
  /** As "2027-01-31". */
  readonly date: string;
  readonly state: "played" | "missed" | "today" | "to-come";
}
