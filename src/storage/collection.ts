import type { KeyValueStore } from "./key-value-store";
import type { RecordKind } from "./record-kinds";
import { readRecord, type StoredRecord } from "./records";

/** The records of one kind, in memory. A change holds at once, even if storing it then fails. */
export class Collection<Item extends StoredRecord> {
  private readonly records = new Map<string, Item>();
  /** The same records by their group, in a kind whose records may supersede each other. */
  private readonly groups = new Map<string, Map<string, Item>>();
  /** For each load that is under way, the keys that this tab has changed since it began. */
  private readonly loads = new Set<Set<string>>();
  private list: readonly Item[] | undefined;

  constructor(
    readonly kind: RecordKind<Item>,
    private readonly store: KeyValueStore,
    private readonly onChange: () => void,
  ) {}

  /** The same list for as long as no record changes. */
  all(): readonly Item[] {
    this.list ??= [...this.records.values()];
    return this.list;
  }

  /** By the key that its kind gives it. */
  get(key: string): Item | undefined {
    return this.records.get(key);
  }

  /** The other records of its group: the only ones that it may supersede, or be superseded by. */
  rivalsOf(record: Item): Item[] {
    const { keyOf, groupOf } = this.kind;
    const group = (groupOf && this.groups.get(groupOf(record))) ?? [];
    return [...group].flatMap(([key, other]) => (key === keyOf(record) ? [] : [other]));
  }

  /** Stores a record in place of any that it supersedes, unless one supersedes it. */
  async put(record: Item, { isAutosave } = { isAutosave: false }): Promise<void> {
    const { keyOf, supersedes } = this.kind;
    const key = keyOf(record);
    const rivals = this.rivalsOf(record);
    if (rivals.some((other) => supersedes?.(other, record))) return;

    const beaten = rivals.filter((other) => supersedes?.(record, other)).map(keyOf);
    const replaced = beaten.map((other) => this.storedKey(other));
    const writing =
      isAutosave && replaced.length === 0
        ? this.store.autosave(this.storedKey(key), record)
        : this.store.write(this.storedKey(key), record, replaced);
    for (const other of beaten) this.change(other, undefined);
    this.change(key, record);
    this.onChange();
    await writing;
  }

  async remove(key: string): Promise<void> {
    const removing = this.store.remove(this.storedKey(key));
    this.change(key, undefined);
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

  /** Takes its records from a reading of the store, but keeps changes made meanwhile. Returns how many it took. */
  async load(reading: Promise<ReadonlyMap<string, unknown>>): Promise<number> {
    const changed = new Set<string>();
    this.loads.add(changed);
    try {
      return this.take(await reading, changed);
    } finally {
      this.loads.delete(changed);
    }
  }

  private take(entries: ReadonlyMap<string, unknown>, changed: ReadonlySet<string>): number {
    const prefix = this.storedKey("");
    const loaded = new Map<string, Item>();
    for (const [key, value] of entries) {
      const record = key.startsWith(prefix) && readRecord(this.kind.schema, value);
      if (record) loaded.set(this.kind.keyOf(record), record);
    }

    for (const key of new Set([...this.records.keys(), ...loaded.keys()]))
      if (!changed.has(key)) this.hold(key, loaded.get(key));
    return loaded.size;
  }

  private change(key: string, record: Item | undefined): void {
    this.hold(key, record);
    for (const changed of this.loads) changed.add(key);
  }

  private hold(key: string, record: Item | undefined): void {
    const either = record ?? this.records.get(key);
    const name = either && this.kind.groupOf?.(either);
    this.list = undefined;
    setOrDelete(this.records, key, record);
    if (name === undefined) return;

    const group = this.groups.get(name) ?? new Map<string, Item>();
    setOrDelete(group, key, record);
    setOrDelete(this.groups, name, group.size > 0 ? group : undefined);
  }

  private storedKey(key: string): string {
    return `${this.kind.prefix}/${key}`;
  }
}

function setOrDelete<Value>(map: Map<string, Value>, key: string, value: Value | undefined): void {
  if (value) map.set(key, value);
  else map.delete(key);
}
