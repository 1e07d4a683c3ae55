import * as v from "valibot";
import type { Milestone } from "#engine/model/world";
import { type KeyValueStore, StorageError } from "./key-value-store";
import {
  FORMAT_VERSION,
  MILESTONE,
  type MilestoneRecord,
  readRecords,
  SETTING,
  type SettingRecord,
  type SettingValue,
} from "./records";
import type { Setting } from "./settings";

interface StoredProfile {
  readonly settings: readonly SettingRecord[];
  readonly progress: readonly MilestoneRecord[];
  readonly unreadable: number;
}

/** The player's settings and progress. A change holds for this visit at once, even if storing it then fails. */
export class Profile {
  private readonly values = new Map<string, SettingValue>();
  private readonly reached = new Map<string, Map<string, number | null>>();
  private readonly listeners = new Set<() => void>();

  constructor(private readonly store: KeyValueStore) {}

  /** Takes up what is stored, under any change already made. Returns how many records it could not read. */
  async load(): Promise<number> {
    const { settings, progress, unreadable } = await this.stored();
    for (const { id, value } of settings) if (!this.values.has(id)) this.values.set(id, value);
    for (const milestone of progress) this.note(milestone);

    this.announce();
    return unreadable;
  }

  async stored(): Promise<StoredProfile> {
    const values = [...(await this.store.entries()).values()];
    const settings = readRecords(SETTING, values).records;
    const progress = readRecords(MILESTONE, values).records;
    return { settings, progress, unreadable: values.length - settings.length - progress.length };
  }

  get<T extends SettingValue>({ id, schema, initial }: Setting<T>): T {
    const value = this.values.get(id);
    return value !== undefined && v.is(schema, value) ? value : initial;
  }

  async set<T extends SettingValue>({ id }: Pick<Setting<T>, "id">, value: T): Promise<void> {
    this.values.set(id, value);
    this.announce();
    await this.writeOverReadable(`setting/${id}`, SETTING, { version: FORMAT_VERSION, id, value });
  }

  onChange(listener: () => void, signal?: AbortSignal): void {
    this.listeners.add(listener);
    signal?.addEventListener("abort", () => this.listeners.delete(listener));
  }

  /** A game's milestones, each with its fewest ticks. */
  progressOf(mode: string): ReadonlyMap<string, number | null> {
    return this.reached.get(mode) ?? new Map();
  }

  /** Each better time has a key of its own, so a slower tab cannot write over a faster one. */
  async reach(mode: string, { id, ticks }: Milestone): Promise<void> {
    const record: MilestoneRecord = { version: FORMAT_VERSION, mode, id, ticks: ticks ?? null };
    if (this.note(record)) await this.storeMilestone(record);
  }

  async storeMilestone(record: MilestoneRecord): Promise<void> {
    this.note(record);
    await this.writeOverReadable(
      `progress/${record.mode}/${record.id}/${record.ticks ?? "reached"}`,
      MILESTONE,
      record,
    );
  }

  /** Returns true if the milestone is new, or faster than before. */
  private note({ mode, id, ticks }: MilestoneRecord): boolean {
    const milestones = this.reached.get(mode) ?? new Map<string, number | null>();
    const isBetter = !milestones.has(id) || (ticks ?? Infinity) < (milestones.get(id) ?? Infinity);
    if (isBetter) this.reached.set(mode, milestones.set(id, ticks));
    return isBetter;
  }

  private async writeOverReadable<T extends object>(
    key: string,
    schema: v.GenericSchema<T>,
    record: T,
  ): Promise<void> {
    const old = await this.store.read(key);
    if (old !== null && !v.is(schema, old)) {
      throw new StorageError("its stored record is damaged or from a newer version, and was left as it is");
    }
    await this.store.write(key, record);
  }

  private announce(): void {
    for (const listener of this.listeners) listener();
  }
}
