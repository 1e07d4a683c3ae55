import type * as v from "valibot";
import { GHOSTS } from "./ghost-records";
import { LEVELS } from "./level-records";
import { BESTS, TALLIES } from "./logbook-records";
import { MILESTONE, type MilestoneRecord, SETTING, type SettingRecord, type StoredRecord } from "./records";
import { RUNS } from "./run-records";

/** A kind of record in the profile. Any in `RECORD_KINDS` is loaded, journalled, exported and imported. */
export interface RecordKind<Item extends StoredRecord = StoredRecord> {
  /** Names its list in an export, so it never changes. */
  readonly list: string;
  /** Starts each of its keys in storage, so it never changes. */
  readonly prefix: string;
  /** Reads every version that was ever stored, and gives today's. */
  readonly schema: v.GenericSchema<unknown, Item>;
  /** The last write to a key wins. So what two tabs may each learn, and neither may lose, needs two keys. */
  keyOf(record: Item): string;
  /** An import leaves exactly the file's records of this kind. Without this, it adds to those here. */
  readonly isReplacedByImport?: boolean;
  /** What to keep of an imported record whose key is taken. Without this, the one that is here. */
  merge?(here: Item, imported: Item): Item;
  /** Names what a record is about, where several keys may be about one thing. */
  groupOf?(record: Item): string;
  /** Whether a record makes another of its group not worth keeping. */
  supersedes?(record: Item, other: Item): boolean;
}

export const SETTINGS: RecordKind<SettingRecord> = {
  list: "settings",
  prefix: "setting",
  schema: SETTING,
  keyOf: ({ id }: SettingRecord): string => id,
  isReplacedByImport: true,
};

/** Each time has a key of its own, so a slower tab cannot write over a faster one. */
export const MILESTONES: RecordKind<MilestoneRecord> = {
  list: "progress",
  prefix: "progress",
  schema: MILESTONE,
  keyOf: (record: MilestoneRecord): string => `${contestOf(record)}/${record.ticks ?? "reached"}`,
  groupOf: contestOf,
  supersedes: (record: MilestoneRecord, other: MilestoneRecord): boolean =>
    record.under !== null && (record.ticks ?? Infinity) < (other.ticks ?? Infinity),
};

export const RECORD_KINDS: readonly RecordKind[] = [
  SETTINGS,
  MILESTONES,
  RUNS,
  BESTS,
  TALLIES,
  GHOSTS,
  LEVELS,
];

/** The same for all the times that may be compared with each other. */
export function contestOf({ mode, id, under }: MilestoneRecord): string {
  return [mode, id, ...(under ? [under.rules, under.difficulty, under.levelHash] : [])].join("/");
}
