import * as v from "valibot";
import type { RecordKind } from "./record-kinds";
import { COUNT, NAME, type StoredRecord, TEXT, VERSION } from "./records";

/** The highest that some figure has been. A thing that is simply won has 1. */
export interface BestRecord extends StoredRecord {
  readonly mode: string;
  readonly id: string;
  readonly value: number;
}

/** Something that is counted, and a number that tells it from the others of its id in the same run. */
export type Occurrence = readonly [id: string, serial: number];

/** What was counted in one run. A stretch that is played again after a crash adds nothing to it. */
export interface TallyRecord extends StoredRecord {
  readonly mode: string;
  readonly run: string;
  readonly counted: readonly Occurrence[];
}

/** Each value has a key of its own, so a tab with a lower one cannot write over a higher. */
export const BESTS: RecordKind<BestRecord> = {
  list: "bests",
  prefix: "best",
  schema: v.object({ version: VERSION, mode: NAME, id: TEXT, value: COUNT }),
  keyOf: ({ mode, id, value }: BestRecord): string => `${mode}/${id}/${value}`,
  groupOf: ({ mode, id }: BestRecord): string => `${mode}/${id}`,
  supersedes: (record: BestRecord, other: BestRecord): boolean => record.value > other.value,
};

/** Only one tab at a time plays a run, so no two write to one key. */
export const TALLIES: RecordKind<TallyRecord> = {
  list: "tallies",
  prefix: "tally",
  schema: v.object({
    version: VERSION,
    mode: NAME,
    run: NAME,
    counted: v.array(v.pipe(v.tuple([TEXT, COUNT]), v.readonly())),
  }),
  keyOf: ({ run }: TallyRecord): string => run,
  merge: (here: TallyRecord, imported: TallyRecord): TallyRecord => ({
    ...here,
    counted: [...here.counted, ...imported.counted.filter((occurrence) => !isCounted(here, occurrence))],
  }),
};

export function isCounted({ counted }: TallyRecord, [id, serial]: Occurrence): boolean {
  return counted.some((other) => other[0] === id && other[1] === serial);
}
