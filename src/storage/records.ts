// The stored format. `docs/stored-data.md` describes it, and `tests/fixtures/` holds samples that must always open.
// A schema reads every version of its record, and gives today's: that is the whole migration.

import * as v from "valibot";
import type { Options } from "#engine/model/setup";

export const FORMAT_VERSION = 2;
/** The rules version of every record of format version 1, which did not say. Each game's own is higher. */
export const UNKNOWN_RULES = 1;

export interface StoredRecord {
  readonly version: typeof FORMAT_VERSION;
}

/** One line of a score's details. Plain text, so that it reads the same after any change of rules. */
export type Detail = readonly [label: string, value: string];

export interface Score extends StoredRecord {
  readonly id: string;
  readonly mode: string;
  /** A difficulty, or a preset of the game's own such as "custom". With `mode` and `rules`, it names the table. */
  readonly rank: string;
  readonly rules: number;
  readonly name: string;
  readonly score: number;
  readonly livesLost: number;
  readonly ticks: number;
  /** An ISO 8601 time in UTC. */
  readonly date: string;
  readonly note: string;
  /** What starts the same game again. Null in a score from format version 1. */
  readonly start: { readonly seed: string; readonly level: string | null; readonly options: Options } | null;
  /** Whom it was played against: a name, or null for the computer. */
  readonly versus: { readonly rival: string | null; readonly won: boolean } | null;
  readonly details: readonly Detail[];
}

export type SettingValue = string | number | boolean | string[];

export interface SettingRecord extends StoredRecord {
  readonly id: string;
  readonly value: SettingValue;
}

export interface MilestoneRecord extends StoredRecord {
  readonly mode: string;
  readonly id: string;
  /** Null for something reached but not timed. */
  readonly ticks: number | null;
  /** What the time was set under. Null if there is no time, or if it is from format version 1. */
  readonly under: { readonly rules: number; readonly difficulty: string; readonly levelHash: string } | null;
}

export const VERSION: v.GenericSchema<typeof FORMAT_VERSION> = v.literal(FORMAT_VERSION);
export const TEXT: v.GenericSchema<string> = v.pipe(v.string(), v.maxLength(1024));
/** Stands in keys between slashes, so it has none. */
export const NAME: v.GenericSchema<string> = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
export const COUNT: v.GenericSchema<number> = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const DATE: v.GenericSchema<string> = v.pipe(v.string(), v.isoTimestamp());
const SCALAR: v.GenericSchema<string | number | boolean> = v.union([
  TEXT,
  v.pipe(v.number(), v.finite()),
  v.boolean(),
]);

/** Reads today's records, and those of format version 1 as if they had the fields that were `added` since. */
function sinceVersion1<Item extends StoredRecord>(
  schema: v.GenericSchema<Item>,
  added: Partial<Item>,
): v.GenericSchema<unknown, Item> {
  const upgrade = (value: unknown): unknown =>
    (value as { version?: unknown } | null)?.version === 1
      ? { ...(value as object), ...added, version: FORMAT_VERSION }
      : value;
  return v.pipe(v.unknown(), v.transform(upgrade), schema as v.GenericSchema<unknown, Item>);
}

export const SCORE: v.GenericSchema<unknown, Score> = sinceVersion1<Score>(
  v.object({
    version: VERSION,
    id: NAME,
    mode: NAME,
    rank: NAME,
    rules: COUNT,
    name: TEXT,
    score: COUNT,
    livesLost: COUNT,
    ticks: COUNT,
    date: DATE,
    note: TEXT,
    start: v.nullable(v.object({ seed: TEXT, level: v.nullable(TEXT), options: v.record(TEXT, SCALAR) })),
    versus: v.nullable(v.object({ rival: v.nullable(TEXT), won: v.boolean() })),
    details: v.array(v.pipe(v.tuple([v.string(), v.string()]), v.readonly())),
  }),
  { rules: UNKNOWN_RULES, start: null, versus: null, details: [] },
);

export const SETTING: v.GenericSchema<unknown, SettingRecord> = sinceVersion1<SettingRecord>(
  v.object({ version: VERSION, id: TEXT, value: v.union([SCALAR, v.pipe(v.array(TEXT), v.maxLength(16))]) }),
  {},
);

export const MILESTONE: v.GenericSchema<unknown, MilestoneRecord> = sinceVersion1<MilestoneRecord>(
  v.object({
    version: VERSION,
    mode: NAME,
    id: TEXT,
    ticks: v.nullable(COUNT),
    under: v.nullable(v.object({ rules: COUNT, difficulty: NAME, levelHash: NAME })),
  }),
  { under: null },
);

/** What a store holds: the records that this release can read, and how many it cannot. */
export interface Reading<Item> {
  readonly records: Item[];
  readonly unreadable: number;
}

/** Undefined for a value that is corrupt or from a newer version. */
export function readRecord<Item>(schema: v.GenericSchema<unknown, Item>, value: unknown): Item | undefined {
  const result = v.safeParse(schema, value, { abortEarly: true });
  return result.success ? result.output : undefined;
}

export function readRecords<Item>(
  schema: v.GenericSchema<unknown, Item>,
  values: readonly unknown[],
): Reading<Item> {
  const records = values.map((value) => readRecord(schema, value)).filter((record) => record !== undefined);
  return { records, unreadable: values.length - records.length };
}

/** An id that no other tab or device will draw. */
export function freshId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export function latestFirst<Item extends { readonly date: string }>(records: Item[]): Item[] {
  return records.sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
}
