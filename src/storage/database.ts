// The only file that talks to IndexedDB.

import localforage from "localforage";
import { StorageError } from "./storage-error";

const STORE = "records";
/** localforage waits for ever on a database that does not open. */
const PATIENCE_MS = 4000;
/** Patience is counted in beats of a timer, so that time for which the page stood still is not held against storage. */
const BEAT_MS = 250;
/** Small enough that each batch is answered at once on a slow device, and that no frame waits for one. */
const KEYS_AT_ONCE = 10_000;
const RECORDS_AT_ONCE = 1000;

/** Where localforage keeps its connection, once it has opened one. Its bulk plugins use the same field. */
type Forage = LocalForage & { _dbInfo: { db: IDBDatabase } | null };

export type OnProgress = (fraction: number) => void;

/**
 * A localforage store, with what localforage lacks: a time limit, a way back from a lost connection, and many
 * records in one transaction. Every call either keeps making progress or rejects with a `StorageError`.
 */
export class Database {
  private readonly forage: Forage;
  private opening: Promise<void> | undefined;
  private answers = 0;

  constructor(private readonly name: string) {
    // One driver only: a store that fell back to another for a day would seem to have lost its records.
    const options = { name, storeName: STORE, driver: localforage.INDEXEDDB };
    this.forage = localforage.createInstance(options) as Forage;
  }

  read(key: string): Promise<unknown> {
    return this.run(() => this.forage.getItem(key));
  }

  async write(key: string, value: object): Promise<void> {
    await this.run(() => this.forage.setItem(key, value));
  }

  remove(key: string): Promise<void> {
    return this.run(() => this.forage.removeItem(key));
  }

  async keys(prefix: string): Promise<string[]> {
    const keys: string[] = [];
    for (;;) {
      const range = rangeOf(prefix, keys.at(-1));
      const batch = await this.transact("readonly", (store) => store.getAllKeys(range, KEYS_AT_ONCE));
      keys.push(...(batch.result as string[]));
      if (batch.result.length < KEYS_AT_ONCE) return keys;
    }
  }

  /** Leaps from each folder's first key to the next folder, however many keys lie between. */
  keyPerFolder(prefix: string): Promise<string[]> {
    return this.transact("readonly", (store) => {
      const keys: string[] = [];
      const request = store.openKeyCursor(rangeOf(prefix, undefined));
      request.onsuccess = (): void => {
        const key = request.result?.key as string | undefined;
        if (key === undefined) return;
        keys.push(key);
        const slash = key.indexOf("/", prefix.length);
        request.result?.continue(slash < 0 ? undefined : `${key.slice(0, slash + 1)}\uffff`);
      };
      return keys;
    });
  }

  async entries(prefix: string): Promise<Map<string, unknown>> {
    const entries = new Map<string, unknown>();
    for (let last: string | undefined; ; ) {
      const range = rangeOf(prefix, last);
      const { keys, values } = await this.transact("readonly", (store) => ({
        keys: store.getAllKeys(range, RECORDS_AT_ONCE),
        values: store.getAll(range, RECORDS_AT_ONCE),
      }));
      for (const [index, key] of keys.result.entries()) entries.set(key as string, values.result[index]);
      if (keys.result.length < RECORDS_AT_ONCE) return entries;
      last = keys.result.at(-1) as string;
    }
  }

  /** A value of null removes its key. */
  async writeAll(
    entries: readonly (readonly [string, object | null])[],
    onProgress?: OnProgress,
  ): Promise<void> {
    for (let start = 0; start < entries.length; start += RECORDS_AT_ONCE) {
      await this.transact("readwrite", (store) => {
        for (const [key, value] of entries.slice(start, start + RECORDS_AT_ONCE)) {
          if (value) store.put(value, key);
          else store.delete(key);
        }
      });
      onProgress?.(Math.min(1, (start + RECORDS_AT_ONCE) / entries.length));
    }
  }

  /** Makes requests in one transaction, and returns them once it has completed. */
  private transact<T>(mode: IDBTransactionMode, request: (store: IDBObjectStore) => T): Promise<T> {
    return this.run(
      (connection) =>
        new Promise((resolve, reject) => {
          const transaction = connection.transaction(STORE, mode);
          const requests = request(transaction.objectStore(STORE));
          transaction.oncomplete = (): void => resolve(requests);
          transaction.onabort = (): void => reject(transaction.error);
        }),
    );
  }

  /** Work that fails gets one more try, on a new connection: Safari drops those of a page in the background. */
  private async run<T>(work: (connection: IDBDatabase) => Promise<T>, tries = 2): Promise<T> {
    this.opening ??= this.open();
    const { opening } = this;
    try {
      await this.guarded(opening);
      const connection = this.forage._dbInfo?.db as IDBDatabase;
      // Throws if the connection is closed, before localforage can reopen it: see `open`.
      connection.transaction(STORE);
      return await this.guarded(work(connection));
    } catch (error) {
      if (this.opening === opening) this.opening = undefined;
      if (error instanceof StorageError) throw error;
      if (tries > 1) return this.run(work, tries - 1);

      const isFull = error instanceof Error && error.name === "QuotaExceededError";
      throw new StorageError(`the browser's storage is ${isFull ? "full" : "blocked"}`, { cause: error });
    }
  }

  /** If localforage once fails to reopen a database, it refuses that name until a reload. So it never has to. */
  private async open(): Promise<void> {
    const { forage } = this;
    const info = forage._dbInfo;
    if (!info) return forage.setDriver(localforage.INDEXEDDB).then(() => forage.ready());

    const connection = await reopen(this.name);
    info.db.close();
    info.db = connection;
  }

  /** Gives up on work once the database has answered nothing at all for a while. */
  private guarded<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      let seen = this.answers;
      let silence = 0;
      const watch = setInterval(() => {
        silence = this.answers === seen ? silence + BEAT_MS : 0;
        seen = this.answers;
        if (silence < PATIENCE_MS) return;
        clearInterval(watch);
        reject(new StorageError("the browser's storage does not answer"));
      }, BEAT_MS);

      work.then(resolve, reject).finally(() => {
        this.answers++;
        clearInterval(watch);
      });
    });
  }
}

function reopen(name: string): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name);
    // The site's data was cleared while the page was open.
    request.onupgradeneeded = (): void => void request.result.createObjectStore(STORE);
    request.onerror = (): void => reject(request.error);
    request.onsuccess = (): void => {
      request.result.onversionchange = (): void => request.result.close();
      resolve(request.result);
    };
  });
}

/** The keys with a prefix; only those after `last`, if it is given. */
function rangeOf(prefix: string, last: string | undefined): IDBKeyRange {
  return IDBKeyRange.bound(last ?? prefix, `${prefix}\uffff`, last !== undefined);
}
