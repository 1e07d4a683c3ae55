import * as v from "valibot";
import { Database, type OnProgress } from "./database";
import { type Change, Journal } from "./journal";
import { FORMAT_VERSION } from "./records";
import { StorageError } from "./storage-error";

const RETRY_MS = 10_000;
const REPLACEABLE: v.GenericSchema<unknown> = v.nullable(
  v.object({ version: v.pipe(v.number(), v.maxValue(FORMAT_VERSION)) }),
);

/** Why storage failed. Any other error is a bug, and is thrown on. */
export function reasonOf(error: unknown): string {
  if (error instanceof StorageError) return error.message;
  throw error;
}

export function openStore(name: string): KeyValueStore {
  return new KeyValueStore(new Database(name), new Journal(name));
}

/**
 * Keys and JSON values that outlast the page. A write or removal is in the journal before its call returns, and
 * stays there until the database has it. Reads see both. Every call settles, or rejects with a `StorageError`.
 */
export class KeyValueStore {
  /** For each key, the commit that the next one waits for. */
  private readonly commits = new Map<string, Promise<unknown>>();
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly database: Database,
    private readonly journal: Journal,
  ) {
    void this.catchUp();
  }

  /** Null if there is nothing under the key. */
  async read(key: string): Promise<unknown> {
    const change = this.journal.get(key);
    return change ? change.value : this.database.read(key);
  }

  async keys(prefix = ""): Promise<string[]> {
    const waiting = this.waiting(prefix);
    const stored = await this.database.keys(prefix);
    const written = [...waiting].filter(([, value]) => value).map(([key]) => key);
    return [...stored.filter((key) => !waiting.has(key)), ...written];
  }

  /** At least one key from each folder under a prefix. A folder is a key up to its next slash. */
  async keyPerFolder(prefix: string): Promise<string[]> {
    // A waiting change may begin or empty a folder.
    return this.waiting(prefix).size > 0 ? this.keys(prefix) : this.database.keyPerFolder(prefix);
  }

  async entries(prefix = ""): Promise<Map<string, unknown>> {
    const waiting = this.waiting(prefix);
    const entries = await this.database.entries(prefix);
    for (const [key, value] of waiting) {
      if (value) entries.set(key, value);
      else entries.delete(key);
    }
    return entries;
  }

  /** The keys in `replaces` are removed only once the value is stored. */
  write(key: string, value: object, replaces: readonly string[] = []): Promise<void> {
    return this.change(key, { value, replaces });
  }

  /**
   * For a long value that is written again every few seconds, and once more by `write` as the page goes. Journalling it
   * would cost a slow device a frame, so it skips the journal for as long as the database keeps up.
   */
  autosave(key: string, value: object): Promise<void> {
    if (this.journal.get(key)) return this.write(key, value);

    this.journal.hold(key, { value, replaces: [] });
    return this.queueCommit(key, []);
  }

  remove(key: string): Promise<void> {
    return this.change(key, { value: null, replaces: [] });
  }

  /** For thousands at once, which are not journalled. A value of null removes its key. */
  async writeAll(
    entries: readonly (readonly [string, object | null])[],
    onProgress?: OnProgress,
  ): Promise<void> {
    await this.catchUp();
    await this.database.writeAll(entries, onProgress);
  }

  private change(key: string, { value, replaces }: Change): Promise<void> {
    // What an unfinished change was to remove is still to be removed.
    const inherited = [key, ...replaces].flatMap((other) => this.journal.get(other)?.replaces ?? []);
    const others = [...new Set([...replaces, ...inherited])].filter((other) => other !== key);

    this.journal.set(key, { value, replaces: others });
    if (this.journal.isSafe(key)) for (const other of others) this.journal.delete(other);
    return this.queueCommit(key, others);
  }

  /** What the journal will make of each key with a prefix. */
  private waiting(prefix: string): Map<string, object | null> {
    const changes = [...this.journal.all()];
    const outcomes: (readonly [string, object | null])[] = [
      ...changes.map(([key, { value }]) => [key, value] as const),
      ...changes.flatMap(([, { replaces }]) => replaces.map((key) => [key, null] as const)),
    ];
    return new Map(outcomes.filter(([key]) => key.startsWith(prefix)));
  }

  /** Commits what an earlier page, or an earlier try, left in the journal. */
  private async catchUp(): Promise<void> {
    const changes = [...this.journal.all()];
    await Promise.allSettled(changes.map(([key, { replaces }]) => this.queueCommit(key, replaces)));
  }

  private queueCommit(key: string, replaces: readonly string[]): Promise<void> {
    const before = Promise.allSettled([key, ...replaces].map((other) => this.commits.get(other)));
    const commit = before.then(() => this.commit(key));
    const forget = (): boolean => this.commits.get(key) === commit && this.commits.delete(key);
    this.commits.set(key, commit);
    commit.then(forget, forget);
    return commit;
  }

  private async commit(key: string): Promise<void> {
    const { database, journal } = this;
    const old = await database.read(key).catch((error: unknown) => this.postpone(key, error));
    // Read as late as possible: another tab may have changed or committed it meanwhile.
    const change = journal.get(key);
    if (!change) return;

    if (!v.is(REPLACEABLE, old)) {
      journal.settle(key, change);
      throw new StorageError("its stored record is damaged or from a newer version, and was left as it is");
    }
    await this.apply(key, change).catch((error: unknown) => this.postpone(key, error));
    journal.settle(key, change);
  }

  private async apply(key: string, { value, replaces }: Change): Promise<void> {
    await (value ? this.database.write(key, value) : this.database.remove(key));
    for (const other of replaces) await this.database.remove(other);
  }

  private postpone(key: string, error: unknown): never {
    this.retry ??= setTimeout(() => {
      this.retry = undefined;
      void this.catchUp();
    }, RETRY_MS);

    const change = this.journal.get(key);
    if (change && !this.journal.isSafe(key)) this.journal.set(key, change);

    const until = this.journal.isSafe(key) ? "" : " while this tab is open";
    throw new StorageError(`${reasonOf(error)}. The game will keep trying${until}`, { cause: error });
  }
}
