import * as v from "valibot";
import { readRecord } from "./records";

/** What is to happen to one key. */
export interface Change {
  /** Null removes the key. */
  readonly value: object | null;
  /** Keys to remove once the value is stored. */
  readonly replaces: readonly string[];
}

const CHANGE: v.GenericSchema<unknown, Change> = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ value: v.nullable(v.looseObject({})), replaces: v.array(v.string()) }),
);

/**
 * Changes that have not reached the database yet. They wait in localStorage, which is written before a call
 * returns, so they outlast a page that closes in the same instant. Every tab sees the same journal.
 */
export class Journal {
  /** Those that localStorage was not given, or would not take. They last as long as the page. */
  private readonly held = new Map<string, Change>();
  /** A saved run is long, and is looked at several times on its way. Its text is read only once. */
  private readonly lastRead = new Map<string, { readonly text: string; readonly change: Change }>();
  private readonly prefix: string;

  constructor(name: string) {
    this.prefix = `${name}/`;
  }

  get(key: string): Change | undefined {
    if (this.held.has(key)) return this.held.get(key);

    const text = withLocalStorage((storage) => storage.getItem(this.prefix + key));
    const known = this.lastRead.get(key);
    if (known && known.text === text) return known.change;

    this.lastRead.delete(key);
    const change = text && readRecord(CHANGE, text);
    if (change) this.lastRead.set(key, { text, change });
    return change || undefined;
  }

  all(): Map<string, Change> {
    const items = withLocalStorage(Object.keys) ?? [];
    const keys = items
      .filter((item) => item.startsWith(this.prefix))
      .map((item) => item.slice(this.prefix.length));
    return new Map(
      [...keys, ...this.held.keys()].flatMap((key) => {
        const change = this.get(key);
        return change ? [[key, change] as const] : [];
      }),
    );
  }

  set(key: string, change: Change): void {
    this.hold(key, change);
    withLocalStorage((storage) => {
      storage.setItem(this.prefix + key, JSON.stringify(change));
      this.held.delete(key);
    });
  }

  /** Keeps a change in memory only. */
  hold(key: string, change: Change): void {
    this.held.set(key, change);
  }

  /** Whether a key's change would outlast the page. */
  isSafe(key: string): boolean {
    return !this.held.has(key);
  }

  delete(key: string): void {
    this.held.delete(key);
    this.lastRead.delete(key);
    withLocalStorage((storage) => storage.removeItem(this.prefix + key));
  }

  /** Forgets a change that is done, unless a later one has taken its place. */
  settle(key: string, done: Change): void {
    if (this.get(key) === done) this.delete(key);
  }
}

/** Undefined if localStorage is blocked or full. The database may still work, and says so if it does not. */
function withLocalStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}
