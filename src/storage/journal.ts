import * as v from "valibot";

/** What is to happen to one key. */
export interface Change {
  /** Null removes the key. */
  readonly value: object | null;
  /** Keys to remove once the value is stored. */
  readonly replaces: readonly string[];
}

const CHANGE: v.GenericSchema<string, Change> = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ value: v.nullable(v.looseObject({})), replaces: v.array(v.string()) }),
);

/**
 * Changes that have not reached the database yet. They wait in localStorage, which is written before a call
 * returns, so they outlast a page that closes in the same instant. Every tab sees the same journal.
 */
export class Journal {
  /** Those that localStorage would not take. They last as long as the page. */
  private readonly refused = new Map<string, string>();
  private readonly prefix: string;

  constructor(name: string) {
    this.prefix = `${name}/`;
  }

  get(key: string): Change | undefined {
    const text = this.refused.get(key) ?? withLocalStorage((storage) => storage.getItem(this.prefix + key));
    const result = v.safeParse(CHANGE, text);
    return result.success ? result.output : undefined;
  }

  all(): Map<string, Change> {
    const items = withLocalStorage(Object.keys) ?? [];
    const keys = items
      .filter((item) => item.startsWith(this.prefix))
      .map((item) => item.slice(this.prefix.length));
    return new Map(
      [...keys, ...this.refused.keys()].flatMap((key) => {
        const change = this.get(key);
        return change ? [[key, change] as const] : [];
      }),
    );
  }

  set(key: string, change: Change): void {
    const text = JSON.stringify(change);
    this.refused.set(key, text);
    withLocalStorage((storage) => {
      storage.setItem(this.prefix + key, text);
      this.refused.delete(key);
    });
  }

  /** Whether a key's change would outlast the page. */
  isSafe(key: string): boolean {
    return !this.refused.has(key);
  }

  delete(key: string): void {
    this.refused.delete(key);
    withLocalStorage((storage) => storage.removeItem(this.prefix + key));
  }

  /** Forgets a change that is done, unless a later one has taken its place. */
  settle(key: string, done: Change): void {
    if (JSON.stringify(this.get(key)) === JSON.stringify(done)) this.delete(key);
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
