import * as v from "valibot";
import { DIFFICULTIES, type Difficulty } from "#engine/model/setup";
import type { Milestone } from "#engine/model/world";
import { Collection } from "./collection";
import { currentRules } from "./current-rules";
import type { KeyValueStore } from "./key-value-store";
import { askOnceToPersist } from "./persistence";
import { contestOf, MILESTONES, RECORD_KINDS, type RecordKind, SETTINGS } from "./record-kinds";
import { FORMAT_VERSION, type MilestoneRecord, type SettingValue, type StoredRecord } from "./records";
import { LAST_PRESET, type Setting } from "./settings";

/** All that is stored besides scores, held in memory. A change holds at once, even if storing it then fails. */
export class Profile {
  readonly collections: readonly Collection<StoredRecord>[];
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly store: KeyValueStore,
    kinds: readonly RecordKind[] = RECORD_KINDS,
  ) {
    const announce = (): void => this.announce();
    this.collections = kinds.map(
      (kind) => new Collection(kind, store, kind === SETTINGS ? announce : askOnceToPersist),
    );
  }

  /** Takes up what is stored now, by any tab. Returns how many records it could not read. */
  async load(): Promise<number> {
    const reading = this.store.entries();
    const taken = await Promise.all(this.collections.map((collection) => collection.load(reading)));

    this.announce();
    return taken.reduce((left, count) => left - count, (await reading).size);
  }

  records<Item extends StoredRecord>(kind: RecordKind<Item>): Collection<Item> {
    const collection = this.collections.find((candidate) => candidate.kind === kind);
    if (!collection) throw new Error(`"${kind.list}" is missing from RECORD_KINDS`);
    return collection as unknown as Collection<Item>;
  }

  get<T extends SettingValue>({ id, schema, initial }: Setting<T>): T {
    const value = this.records(SETTINGS).get(id)?.value;
    return value !== undefined && v.is(schema, value) ? value : initial;
  }

  set<T extends SettingValue>({ id }: Pick<Setting<T>, "id">, value: T): Promise<void> {
    return this.records(SETTINGS).put({ version: FORMAT_VERSION, id, value });
  }

  /** Tells of each change of a setting, and of each load. */
  onChange(listener: () => void, signal?: AbortSignal): void {
    this.listeners.add(listener);
    signal?.addEventListener("abort", () => this.listeners.delete(listener));
  }

  /** All that was ever reached in a game, each with its fewest ticks at a difficulty under today's rules. */
  progressOf(
    mode: string,
    difficulty: Difficulty = this.lastDifficulty(),
  ): ReadonlyMap<string, number | null> {
    const progress = new Map<string, number | null>(this.milestonesOf(mode).map(({ id }) => [id, null]));
    for (const time of this.bestTimes(mode))
      if (time.under?.difficulty === difficulty && isCurrent(time)) progress.set(time.id, time.ticks);
    return progress;
  }

  /** The best times that were set under other rules, or in a level that has changed since. */
  earlierTimes(mode: string): MilestoneRecord[] {
    return this.bestTimes(mode).filter((time) => !isCurrent(time));
  }

  async reach(mode: string, { id, ticks }: Milestone, difficulty: Difficulty): Promise<void> {
    const { versionOf, levelHashOf } = currentRules();
    const reached: MilestoneRecord = { version: FORMAT_VERSION, mode, id, ticks: null, under: null };
    const milestones = this.records(MILESTONES);

    if (ticks !== undefined) {
      const under = { rules: versionOf(mode), difficulty, levelHash: levelHashOf(mode, id) ?? NO_LEVEL };
      await milestones.put({ ...reached, ticks, under });
    } else if (!milestones.get(MILESTONES.keyOf(reached))) await milestones.put(reached);
  }

  private milestonesOf(mode: string): MilestoneRecord[] {
    return this.records(MILESTONES)
      .all()
      .filter((record) => record.mode === mode);
  }

  private bestTimes(mode: string): MilestoneRecord[] {
    const times = this.milestonesOf(mode).filter(({ ticks }) => ticks !== null);
    const slowestFirst = times.sort((a, b) => Number(b.ticks) - Number(a.ticks));
    return [...new Map(slowestFirst.map((time) => [contestOf(time), time])).values()];
  }

  private lastDifficulty(): Difficulty {
    return DIFFICULTIES.find((difficulty) => difficulty === this.get(LAST_PRESET)) ?? DIFFICULTIES[0];
  }

  private announce(): void {
    for (const listener of this.listeners) listener();
  }
}

/** The level hash of a time for something that is not a level. */
const NO_LEVEL = "none";

function isCurrent({ mode, id, under }: MilestoneRecord): boolean {
  const { versionOf, levelHashOf } = currentRules();
  return under?.rules === versionOf(mode) && under.levelHash === (levelHashOf(mode, id) ?? NO_LEVEL);
}
