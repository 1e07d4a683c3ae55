// The stored format. `docs/stored-data.md` describes it, and `tests/fixtures/` holds a sample that must always open.

import * as v from "valibot";

export const FORMAT_VERSION = 1;

export interface Score {
  readonly version: typeof FORMAT_VERSION;
  readonly id: string;
  readonly mode: string;
  /** The table: a difficulty, or a rank of the game's own such as "custom". */
  readonly rank: string;
  readonly name: string;
  readonly score: number;
  readonly livesLost: number;
  readonly ticks: number;
  /** An ISO 8601 time in UTC. */
  readonly date: string;
  readonly note: string;
}

export type SettingValue = string | number | boolean | string[];

export interface SettingRecord {
  readonly version: typeof FORMAT_VERSION;
  readonly id: string;
  readonly value: SettingValue;
}

export interface MilestoneRecord {
  readonly version: typeof FORMAT_VERSION;
  readonly mode: string;
  readonly id: string;
  /** Null for something reached but not timed. */
  readonly ticks: number | null;
}

const VERSION: v.GenericSchema<typeof FORMAT_VERSION> = v.literal(FORMAT_VERSION);
const TEXT: v.GenericSchema<string> = v.pipe(v.string(), v.maxLength(1024));
/** Stands in keys between slashes, so it has none. */
const NAME: v.GenericSchema<string> = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const COUNT: v.GenericSchema<number> = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const SCORE: v.GenericSchema<Score> = v.object({
  version: VERSION,
  id: NAME,
  mode: NAME,
  rank: NAME,
  name: TEXT,
  score: COUNT,
  livesLost: COUNT,
  ticks: COUNT,
  date: v.pipe(v.string(), v.isoTimestamp()),
  note: TEXT,
});

export const SETTING: v.GenericSchema<SettingRecord> = v.object({
  version: VERSION,
  id: TEXT,
  value: v.union([TEXT, v.pipe(v.number(), v.finite()), v.boolean(), v.pipe(v.array(TEXT), v.maxLength(16))]),
});

export const MILESTONE: v.GenericSchema<MilestoneRecord> = v.object({
  version: VERSION,
  mode: NAME,
  id: TEXT,
  ticks: v.nullable(COUNT),
});

/** What a store holds: the records that this release can read, and how many it cannot. */
export interface Reading<Item> {
  readonly records: Item[];
  readonly unreadable: number;
}

export function readRecords<Item>(schema: v.GenericSchema<Item>, values: readonly unknown[]): Reading<Item> {
  const records = values.filter((value) => v.is(schema, value));
  return { records, unreadable: values.length - records.length };
}
