import * as v from "valibot";
import type { OnProgress } from "./database";
import type { Profile } from "./profile";
import { FORMAT_VERSION, SCORE, type Score, type StoredRecord } from "./records";
import type { Scores } from "./scores";
import { StorageError } from "./storage-error";

const FORMAT = "farside-arcade";
/** Just under the longest text that a browser can hold. An export has the same limit, so every one opens. */
const MOST_MEGABYTES = 500;

interface Backup {
  readonly scores: readonly Score[];
  /** The profile's records, by their kind's list. A file made before a kind existed has no list for it. */
  readonly lists: ReadonlyMap<string, readonly StoredRecord[]>;
}

interface Export {
  readonly file: Blob;
  readonly scores: number;
  /** How many records this release cannot read. They stay behind. */
  readonly unreadable: number;
}

const HEADING: v.GenericSchema<Record<string, unknown> & { version: number }> = v.looseObject({
  format: v.literal(FORMAT),
  version: v.pipe(v.number(), v.minValue(1)),
});

export async function writeBackup(scores: Scores, profile: Profile): Promise<Export> {
  const [all, unreadable] = await Promise.all([scores.all(), profile.load()]);
  const lists = [
    ["scores", all.records] as const,
    ...profile.collections.map((collection) => [collection.kind.list, collection.all()] as const),
  ];

  // A record to a line, so that a person can read the file and a diff can compare two.
  const parts = lists.flatMap(([list, records]) => [
    `,\n"${list}": [`,
    ...records.map((record, index) => `${index > 0 ? "," : ""}\n${JSON.stringify(record)}`),
    "\n]",
  ]);
  const heading = `{\n"format": "${FORMAT}",\n"version": ${FORMAT_VERSION}`;
  const file = new Blob([heading, parts.join(""), "\n}\n"], { type: "application/json" });
  checkSize(file);
  return { file, scores: all.records.length, unreadable: all.unreadable + unreadable };
}

/** Checks the whole file, so that a wrong one changes nothing. Throws a `StorageError` with the cause. */
export async function readBackup(file: Blob, { collections }: Profile): Promise<Backup> {
  checkSize(file);
  const data = parseJson(await file.text());
  if (!v.is(HEADING, data)) throw new StorageError("it is not a Farside Arcade export");
  if (data.version > FORMAT_VERSION) throw new StorageError("it is from a newer version of the game");

  const kinds = collections.map(({ kind }) => kind).filter(({ list }) => list in data);
  return {
    scores: readList(data, "scores", SCORE),
    lists: new Map(kinds.map(({ list, schema }) => [list, readList(data, list, schema)])),
  };
}

/** Adds the scores that are not here yet, and merges each other list as its kind says. Returns how many scores were new. */
export async function mergeBackup(
  backup: Backup,
  scores: Scores,
  profile: Profile,
  onProgress?: OnProgress,
): Promise<number> {
  const added = await scores.merge(backup.scores, onProgress);
  // Another tab may have stored settings that this one has not seen.
  await profile.load();

  await Promise.all(
    profile.collections.map((collection) => {
      const records = backup.lists.get(collection.kind.list);
      return records && collection.import(records);
    }),
  );
  return added;
}

function checkSize({ size }: Blob): void {
  if (size > MOST_MEGABYTES * 1e6)
    throw new StorageError(`it is larger than the limit of ${MOST_MEGABYTES} MB`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new StorageError(`it is not JSON (${(error as SyntaxError).message})`);
  }
}

function readList<Item>(
  data: Record<string, unknown>,
  list: string,
  schema: v.GenericSchema<unknown, Item>,
): Item[] {
  const result = v.safeParse(v.array(schema), data[list], { abortEarly: true });
  if (result.success) return result.output;

  const [issue] = result.issues;
  const path = [list, v.getDotPath(issue)].filter(Boolean).join(".");
  throw new StorageError(`${path} is ${issue.input === undefined ? "missing" : "not valid"}`);
}
