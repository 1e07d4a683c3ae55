// A stage is a wave, a round, a sector, a boss attack or a stretch between checkpoints.

import * as v from "valibot";
import type { Options } from "./setup";
import type { World } from "./world";

/** What a run had as a stage began. Every later release must read it, so a new field needs a default. */
export interface StageStart<Carried = unknown> {
  readonly id: string;
  /** For people, such as "Wave 4". */
  readonly title: string;
  readonly tick: number;
  readonly waitedTicks: number;
  readonly score: number;
  readonly lives: number;
  /** As they stood then: some change in mid-game. */
  readonly options: Options;
  readonly unranked: string | null;
  /** The game's own part: where the stage is, and the build, clock and tallies that were brought to it. */
  readonly carried: Carried;
}

/** How a game divides into stages, and starts again from one under rules or levels that may have changed. */
export interface Stages<State extends World = World, Carried = unknown> {
  /** A stage starts whenever this changes. */
  idOf(state: State): string;
  titleOf(state: State): string;
  /** JSON that shares no object with the state. */
  carry(state: State): Carried;
  /** Reads what `carry` gave in this release or in any earlier one. */
  readonly schema: v.GenericSchema<unknown, Carried>;
  /** Moves a new game to the stage, or to the nearest that still exists. */
  restart(state: State, start: StageStart<Carried>): void;
}

export const COUNT: v.GenericSchema<number> = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e9));

/** Counts by name, such as a game's tallies. */
export type Counts = Readonly<Record<string, number>>;

export const COUNTS: v.GenericSchema<Counts> = v.record(v.string(), COUNT);

export const OPTIONS: v.GenericSchema<Options> = v.record(
  v.string(),
  v.union([v.string(), v.pipe(v.number(), v.finite()), v.boolean()]),
);

export const SCORE: v.GenericSchema<number> = v.pipe(v.number(), v.safeInteger());

export const STAGE_START: v.GenericSchema<StageStart> = v.object({
  id: v.string(),
  title: v.string(),
  tick: COUNT,
  waitedTicks: COUNT,
  score: SCORE,
  lives: v.pipe(COUNT, v.maxValue(10_000)),
  options: OPTIONS,
  unranked: v.nullable(v.string()),
  carried: v.unknown(),
});

/** Takes up the saved counts that this release still keeps. */
export function restoreCounts<Name extends string>(counts: Record<Name, number>, saved: Counts): void {
  for (const name of Object.keys(counts) as Name[]) counts[name] = saved[name] ?? 0;
}
