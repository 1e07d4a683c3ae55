import { DIFFICULTIES, type Difficulty } from "#engine/model/setup";
import type { World } from "#engine/model/world";
import { OPEN_EVERYTHING } from "#storage/settings";
import type { Figures } from "./logbook-figures";

export type EventOf<State extends World> = State["events"][number];

/** Progress towards a feat. False is 0 and true is 1. */
export type Measure = number | boolean;

/** One row of a game's `feats.ts`. Its progress is the best that `measure` has given, or what `total` gives. */
export interface Feat<State extends World = World> {
  /** Names it in storage, so it never changes. */
  readonly id: string;
  readonly title: string;
  readonly task: string;
  readonly tier: "bronze" | "silver" | "gold";
  /** The sprite on its badge: at most 28 pixels a side. */
  readonly emblem: string;
  /** What it opens besides any colours, as in "the Shrike". */
  readonly opens?: string;
  /** The progress that earns it. */
  readonly goal: number | (() => number);
  /** What its progress is counted in, as in "2 of 3 waves". */
  readonly unit?: string;

  /** The events after which `measure` is asked. */
  readonly on?: readonly EventOf<State>["type"][];
  measure?(state: State, event: EventOf<State>): Measure;
  /** For what is gathered over many runs. */
  total?(figures: Figures): number;
}

/** Something to play with that a feat opens. */
export interface Prize {
  /** Names it in storage, so it never changes. */
  readonly id: string;
  readonly title: string;
  /** The id of that feat. */
  readonly feat: string;
}

/** The id of a feat's best measure, and of its count in the run that earned it. */
export function figureOf(feat: string): string {
  return `feat/${feat}`;
}

export function goalOf({ goal }: Feat): number {
  return typeof goal === "number" ? goal : goal();
}

/** From 0 to its goal. Once earned it stays so, even when a release adds to what it asks for. */
export function progressOf(feat: Feat, figures: Figures): number {
  const figure = figureOf(feat.id);
  if (figures.count(figure) > 0) return goalOf(feat);
  return Math.min(goalOf(feat), Math.max(figures.best(figure), feat.total?.(figures) ?? 0));
}

export function isEarned(feat: Feat, figures: Figures): boolean {
  return progressOf(feat, figures) === goalOf(feat);
}

export function isOpen(prize: Prize, feats: readonly Feat[], figures: Figures): boolean {
  return (
    figures.profile.get(OPEN_EVERYTHING) ||
    feats.some((feat) => feat.id === prize.feat && isEarned(feat, figures))
  );
}

/** Whether a game is played at this difficulty or a harder one. */
export function isAtLeast(difficulty: Difficulty, { setup }: World): boolean {
  return DIFFICULTIES.indexOf(setup.difficulty) >= DIFFICULTIES.indexOf(difficulty);
}
