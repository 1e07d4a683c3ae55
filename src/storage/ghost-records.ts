import * as v from "valibot";
import type { RecordKind } from "./record-kinds";
import { COUNT, NAME, type StoredRecord, TEXT, VERSION } from "./records";

/** The best run of one level, at one difficulty. */
export interface GhostRecord extends StoredRecord {
  readonly mode: string;
  readonly level: string;
  readonly difficulty: string;
  readonly levelHash: string;
  readonly rules: number;
  readonly ticks: number;
  readonly splits: readonly number[];
  /** The bytes of `src/games/ghost-path.ts`, in base64. */
  readonly path: string;
}

type Contest = Pick<GhostRecord, "mode" | "level" | "difficulty" | "levelHash">;

/** Each time has a key of its own, so a slower tab cannot write over a faster one. */
export const GHOSTS: RecordKind<GhostRecord> = {
  list: "ghosts",
  prefix: "ghost",
  schema: v.object({
    version: VERSION,
    mode: NAME,
    level: TEXT,
    difficulty: NAME,
    levelHash: NAME,
    rules: COUNT,
    ticks: COUNT,
    splits: v.pipe(v.array(COUNT), v.readonly()),
    path: v.pipe(v.string(), v.maxLength(1_000_000), v.base64()),
  }),
  keyOf: (record: GhostRecord): string => `${contestKey(record)}/${record.rules}/${record.ticks}`,
  groupOf: contestKey,
  supersedes: (record: GhostRecord, other: GhostRecord): boolean => bestFirst(record, other) < 0,
};

/** Two tabs may have left two. */
export function bestGhost(records: readonly GhostRecord[], contest: Contest): GhostRecord | undefined {
  return records.filter((record) => contestKey(record) === contestKey(contest)).sort(bestFirst)[0];
}

function contestKey({ mode, level, difficulty, levelHash }: Contest): string {
  return [mode, level, difficulty, levelHash].join("/");
}

/** A time from earlier rules may be out of reach, so it stands only until there is one under later rules. */
function bestFirst(a: GhostRecord, b: GhostRecord): number {
  return b.rules - a.rules || a.ticks - b.ticks;
}
