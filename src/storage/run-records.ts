import * as v from "valibot";
import { SAVED_RUN, type SavedRun } from "#engine/model/saved-run";
import type { RecordKind } from "./record-kinds";
import { COUNT, DATE, NAME, SCORE, type Score, type StoredRecord, TEXT, VERSION } from "./records";

export interface RunInProgress extends StoredRecord {
  readonly id: string;
  /** When it was last saved: an ISO 8601 time in UTC. */
  readonly date: string;
  readonly ended: false;
  /** The id of its difficulty preset. */
  readonly rank: string;
  /** The rules version that it began under, which is the one that it ranks under. */
  readonly rules: number;
  readonly isDaily: boolean;
  readonly wasSlowed: boolean;
  readonly series: { readonly tally: [number, number]; readonly nicknames: [string, string] };
  /** The row that it gets if it is given up, or null if it does not rank. */
  readonly standing: Score | null;
  /** The row that it has already, from a win that it went on from. */
  readonly row: Score | null;
  /** The link of the challenge that it answers, from its "#". */
  readonly challenge?: string;
  readonly run: SavedRun;
}

/** Keeps another tab, or an older export, from bringing a run back. */
interface EndedRun extends StoredRecord {
  readonly id: string;
  readonly date: string;
  readonly ended: true;
}

export type RunRecord = RunInProgress | EndedRun;

export function runKey({ id, ended }: Pick<RunRecord, "id" | "ended">): string {
  return ended ? `${id}/ended` : id;
}

export const RUNS: RecordKind<RunRecord> = {
  list: "runs",
  prefix: "run",
  schema: v.variant("ended", [
    v.object({ version: VERSION, id: NAME, date: DATE, ended: v.literal(true) }),
    v.object({
      version: VERSION,
      id: NAME,
      date: DATE,
      ended: v.literal(false),
      rank: NAME,
      rules: COUNT,
      isDaily: v.boolean(),
      wasSlowed: v.boolean(),
      series: v.object({ tally: v.tuple([COUNT, COUNT]), nicknames: v.tuple([TEXT, TEXT]) }),
      standing: v.nullable(SCORE),
      row: v.nullable(SCORE),
      challenge: v.optional(v.string()),
      run: SAVED_RUN,
    }),
  ]),
  keyOf: runKey,
  merge: (here: RunRecord, imported: RunRecord): RunRecord => (imported.date > here.date ? imported : here),
  groupOf: ({ id }: RunRecord): string => id,
  supersedes: ({ ended }: RunRecord): boolean => ended,
};
