import * as v from "valibot";
import { StorageError } from "./key-value-store";
import type { Profile } from "./profile";
import {
  FORMAT_VERSION,
  MILESTONE,
  type MilestoneRecord,
  SCORE,
  type Score,
  SETTING,
  type SettingRecord,
} from "./records";
import type { Scores } from "./scores";

const FORMAT = "farside-arcade";
const MOST_MEGABYTES = 20;

interface Backup {
  readonly format: typeof FORMAT;
  readonly version: typeof FORMAT_VERSION;
  readonly scores: readonly Score[];
  readonly settings: readonly SettingRecord[];
  readonly progress: readonly MilestoneRecord[];
}

const HEADING: v.GenericSchema<{ version: number }> = v.object({
  format: v.literal(FORMAT),
  version: v.number(),
});

const BACKUP: v.GenericSchema<Backup> = v.object({
  format: v.literal(FORMAT),
  version: v.literal(FORMAT_VERSION),
  scores: v.array(SCORE),
  settings: v.array(SETTING),
  progress: v.array(MILESTONE),
});

/** Everything stored that this release can read, and how many records it cannot. */
export async function makeBackup(
  scores: Scores,
  profile: Profile,
): Promise<{ backup: Backup; unreadable: number }> {
  const [all, { settings, progress, unreadable }] = await Promise.all([scores.all(), profile.stored()]);
  const backup: Backup = { format: FORMAT, version: FORMAT_VERSION, scores: all.records, settings, progress };
  return { backup, unreadable: all.unreadable + unreadable };
}

/** Checks the whole file, so that a wrong one changes nothing. Throws a `StorageError` with the cause. */
export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new StorageError(`it is larger than the limit of ${MOST_MEGABYTES} MB`);

  const data = parseJson(await file.text());
  if (!v.is(HEADING, data)) throw new StorageError("it is not a Farside Arcade export");
  if (data.version > FORMAT_VERSION) throw new StorageError("it is from a newer version of the game");

  const result = v.safeParse(BACKUP, data, { abortEarly: true });
  if (result.success) return result.output;

  const [issue] = result.issues;
  throw new StorageError(`${v.getDotPath(issue)} is ${issue.input === undefined ? "missing" : "not valid"}`);
}

/** Adds the scores and progress that are not here yet, and takes the settings. Returns how many scores were new. */
export async function mergeBackup(backup: Backup, scores: Scores, profile: Profile): Promise<number> {
  const added = await scores.merge(backup.scores);
  const writes = await Promise.allSettled([
    ...backup.progress.map((milestone) => profile.storeMilestone(milestone)),
    ...backup.settings.map((record) => profile.set(record, record.value)),
  ]);

  for (const write of writes) if (write.status === "rejected") throw write.reason;
  return added;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new StorageError(`it is not JSON (${(error as SyntaxError).message})`);
  }
}
