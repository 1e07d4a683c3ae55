import localforage from "localforage";

/** localforage waits for ever on a database that does not open. */
const PATIENCE_MS = 4000;

/** Why storage did not do as asked, in words for the player. */
export class StorageError extends Error {}

/** Why storage failed. Any other error is a bug, and is thrown on. */
export function reasonOf(error: unknown): string {
  if (error instanceof StorageError) return error.message;
  throw error;
}

/** Keys and values that outlast the page. Every call either settles soon or rejects with a `StorageError`. */
export interface KeyValueStore {
  keys(): Promise<string[]>;
  entries(): Promise<Map<string, unknown>>;
  /** Null if there is nothing under the key. */
  read(key: string): Promise<unknown>;
  write(key: string, value: object): Promise<void>;
  remove(key: string): Promise<void>;
}

export function openStore(name: string): KeyValueStore {
  // One driver only: a store that fell back to another for a day would seem to have lost its records.
  const store = localforage.createInstance({ name, storeName: "records", driver: localforage.INDEXEDDB });

  return {
    keys: (): Promise<string[]> => guarded(store.keys()),
    read: (key: string): Promise<unknown> => guarded(store.getItem(key)),
    remove: (key: string): Promise<void> => guarded(store.removeItem(key)),

    async write(key: string, value: object): Promise<void> {
      await guarded(store.setItem(key, value));
    },

    async entries(): Promise<Map<string, unknown>> {
      const entries = new Map<string, unknown>();
      await guarded(store.ready());
      await guarded(
        store.iterate((value, key) => void entries.set(key, value)),
        () => entries.size,
      );
      return entries;
    },
  };
}

/** Gives up on work that neither ends nor makes progress. */
function guarded<T>(work: Promise<T>, progress: () => number = (): number => 0): Promise<T> {
  return new Promise((resolve, reject) => {
    let seen = progress();
    const watch = setInterval(() => {
      if (progress() === seen) {
        clearInterval(watch);
        reject(new StorageError("the browser's storage does not answer"));
      }
      seen = progress();
    }, PATIENCE_MS);

    work.then(resolve, (error: unknown) => reject(errorOf(error))).finally(() => clearInterval(watch));
  });
}

function errorOf(error: unknown): StorageError {
  const isFull = error instanceof Error && error.name === "QuotaExceededError";
  return new StorageError(`the browser's storage is ${isFull ? "full" : "blocked"}`, { cause: error });
}
