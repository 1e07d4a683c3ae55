import type { KeyValueStore } from "./key-value-store";
import type { RecordKind } from "./record-kinds";
import { readRecord, type StoredRecord } from "./records";

/** The records of one kind, in memory. A change holds at once, even if storing it then fails. */
export class Collection<Item extends StoredRecord> {
  private records = new Map<string, Item>();
  /** When this tab last changed each key, by `performance.now()`. */
  private readonly changedAt = new Map<string, number>();

  constructor(
    readonly kind: RecordKind<Item>,
    private readonly store: KeyValueStore,
    private readonly onChange: () => void,
  ) {}

  all(): Item[] {
    return [...this.records.values()];
  }

  /** By the key that its kind gives it. */
  get(key: string): Item | undefined {
    return this.records.get(key);
  }

  /** Stores a record in place of any that it supersedes, unless one supersedes it. */
  async put(record: Item): Promise<void> {
    const { keyOf, supersedes } = this.kind;
    const key = keyOf(record);
    const rivals = supersedes ? this.all().filter((other) => keyOf(other) !== key) : [];
    if (rivals.some((other) => supersedes?.(other, record))) return;

    const beaten = rivals.filter((other) => supersedes?.(record, other)).map(keyOf);
    const replaced = beaten.map((other) => this.storedKey(other));
    const writing = this.store.write(this.storedKey(key), record, replaced);
    for (const other of beaten) this.hold(other, undefined);
    this.hold(key, record);
    this.onChange();
    await writing;
  }

  async remove(key: string): Promise<void> {
    const removing = this.store.remove(this.storedKey(key));
    this.hold(key, undefined);
    this.onChange();
    await removing;
  }

  /** Takes in an export's list, as its kind says. */
  async import(records: readonly Item[]): Promise<void> {
    const { keyOf, merge, isReplacedByImport } = this.kind;
    const imported = new Set(records.map(keyOf));
    const surplus = isReplacedByImport ? [...this.records.keys()].filter((key) => !imported.has(key)) : [];
    const merged = (record: Item): Item => {
      const here = this.get(keyOf(record));
      return here && !isReplacedByImport ? (merge?.(here, record) ?? here) : record;
    };

    await Promise.all([
      ...surplus.map((key) => this.remove(key)),
      ...records.map((record) => this.put(merged(record))),
    ]);
  }

  /** Takes its records from a store's entries, but keeps changes made since they were read. Returns how many it took. */
  load(entries: ReadonlyMap<string, unknown>, readAt: number): number {
    const prefix = this.storedKey("");
    const loaded = new Map<string, Item>();
    for (const [key, value] of entries) {
      const record = key.startsWith(prefix) && readRecord(this.kind.schema, value);
      if (record) loaded.set(this.kind.keyOf(record), record);
    }

    const taken = loaded.size;
    for (const [key, changedAt] of this.changedAt) {
      if (changedAt < readAt) continue;
      const record = this.records.get(key);
      if (record) loaded.set(key, record);
      else loaded.delete(key);
    }
    this.records = loaded;
    return taken;
  }

  private hold(key: string, record: Item | undefined): void {
    if (record) this.records.set(key, record);
    else this.records.delete(key);
    this.changedAt.set(key, performance.now());
  }

  private storedKey(key: string): string {
    return `${this.kind.prefix}/${key}`;
  }
}
