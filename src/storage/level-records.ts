import * as v from "valibot";
import { type LevelText, PACK_LIMITS } from "#engine/formats/level-pack";
import { DIFFICULTIES } from "#engine/model/setup";
import type { Profile } from "./profile";
import type { RecordKind } from "./record-kinds";
import {
  COUNT,
  DATE,
  FORMAT_VERSION,
  freshId,
  latestFirst,
  NAME,
  type StoredRecord,
  TEXT,
  VERSION,
} from "./records";

/** One of "My levels". */
export interface OwnLevel extends LevelText {
  readonly id: string;
  /** Someone else's: it can be played, passed on and remixed, but not changed. */
  readonly isReceived: boolean;
  /** The pack that it came in, and its place there. */
  readonly pack: { readonly id: string; readonly name: string; readonly place: number } | null;
}

/** Each save has a key of its own and removes only saves that it was made from, so two tabs lose nothing. */
export interface LevelRecord extends OwnLevel, StoredRecord {
  /** When it was last saved: an ISO 8601 time in UTC. */
  readonly date: string;
  /** The visits that led to this save, the latest first, each with the number of its last save among them. */
  readonly lineage: readonly (readonly [visit: string, save: number])[];
}

const VISITS_REMEMBERED = 30;
const VISIT: string = freshId();
let saves = 0;

export const LEVELS: RecordKind<LevelRecord> = {
  list: "levels",
  prefix: "level",
  schema: v.object({
    version: VERSION,
    id: NAME,
    date: DATE,
    lineage: v.pipe(v.array(v.pipe(v.tuple([NAME, COUNT]), v.readonly())), v.minLength(1)),
    mode: NAME,
    name: TEXT,
    author: TEXT,
    isReceived: v.boolean(),
    timeToBeat: v.nullable(v.object({ ticks: COUNT, difficulty: v.picklist(DIFFICULTIES) })),
    pack: v.nullable(v.object({ id: NAME, name: TEXT, place: COUNT })),
    files: v.pipe(v.array(v.object({ path: TEXT, text: v.string() })), v.maxLength(PACK_LIMITS.files)),
  }),
  keyOf: ({ id, lineage }: LevelRecord): string => `${id}/${lineage[0]?.join("/")}`,
  groupOf: ({ id }: LevelRecord): string => id,
  supersedes(record: LevelRecord, other: LevelRecord): boolean {
    if (record.id !== other.id || record === other) return false;
    const [visit, save = 0] = other.lineage[0] ?? [];
    return record.lineage.some(([known, last]) => known === visit && last >= save);
  },
};

/** The next save of a level, made from `base`, or else its first. */
function revise(level: OwnLevel, base?: LevelRecord): LevelRecord {
  const { id, mode, name, author, isReceived, timeToBeat, pack, files } = level;
  const earlier = (base?.lineage ?? []).filter(([visit]) => visit !== VISIT);
  return {
    version: FORMAT_VERSION,
    ...{ id, mode, name, author, isReceived, timeToBeat, pack, files },
    date: new Date().toISOString(),
    lineage: [[VISIT, ++saves] as const, ...earlier].slice(0, VISITS_REMEMBERED),
  };
}

/** The latest first. A level that two tabs changed at once is here twice, under one id. */
export function myLevels(profile: Profile): LevelRecord[] {
  const levels = profile.records(LEVELS);
  const isCurrent = (record: LevelRecord): boolean =>
    !levels.rivalsOf(record).some((other) => LEVELS.supersedes?.(other, record));
  return latestFirst(levels.all().filter(isCurrent));
}

/** By its id, or, for one of two that share an id, by its key. */
export function findMyLevel(profile: Profile, id: string): LevelRecord | undefined {
  return profile.records(LEVELS).get(id) ?? myLevels(profile).find((record) => record.id === id);
}

/**
 * Stores a change to `base`, or a new level. The record is there at once, and `saving` rejects if it was not stored.
 * If another save of the level has come meanwhile, both stay: this one becomes a level of its own.
 */
export function saveMyLevel(
  profile: Profile,
  level: OwnLevel,
  base?: LevelRecord,
): { record: LevelRecord; saving: Promise<void> } {
  const levels = profile.records(LEVELS);
  const baseKey = base && LEVELS.keyOf(base);
  const hasRival = myLevels(profile).some(
    (other) => other.id === level.id && LEVELS.keyOf(other) !== baseKey,
  );
  const record = hasRival ? revise({ ...level, id: freshId() }) : revise(level, base);

  const saving = levels.put(record).then(() => (hasRival && baseKey ? levels.remove(baseKey) : undefined));
  return { record, saving };
}

/** Also removes any earlier save of it that a tab has left behind. */
export async function deleteMyLevel(profile: Profile, record: LevelRecord): Promise<void> {
  const levels = profile.records(LEVELS);
  const earlier = levels.rivalsOf(record).filter((other) => LEVELS.supersedes?.(record, other));
  await Promise.all([...earlier, record].map((gone) => levels.remove(LEVELS.keyOf(gone))));
}
