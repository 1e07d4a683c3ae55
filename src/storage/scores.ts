import * as v from "valibot";
import type { KeyValueStore } from "./key-value-store";
import { type Reading, readRecords, SCORE, type Score } from "./records";

export const ROWS_SHOWN = 10;
/** Enough to keep the database busy, and few enough that each is answered well before the vault gives up. */
const WRITES_AT_ONCE = 100;

export type Table = Pick<Score, "mode" | "rank">;

/**
 * One key for each score, so that two tabs never write over each other. The key holds all that sorting needs,
 * so a table reads ten records however many there are.
 */
export class Scores {
  constructor(private readonly store: KeyValueStore) {}

  /** Stores a new score, or a new name for one already stored. */
  save(score: Score): Promise<void> {
    return this.store.write(keyOf(score), score);
  }

  /** For a game that went on after a win: it keeps one row. The earlier goes only once a better one is stored. */
  async saveOver(earlier: Score, score: Score): Promise<void> {
    await this.save(score);
    if (score.score >= earlier.score) await this.store.remove(keyOf(earlier));
  }

  /** What is stored at this moment, by any tab. */
  async standings(): Promise<Standings> {
    return new Standings(this.store, await this.store.keys());
  }

  async all(): Promise<Reading<Score>> {
    return readRecords(SCORE, [...(await this.store.entries()).values()]);
  }

  /** Stores those that are not there yet, and returns how many that was. */
  async merge(scores: readonly Score[]): Promise<number> {
    const known = new Set(await this.store.keys());
    const fresh = new Map(
      scores.map((score) => [keyOf(score), score] as const).filter(([key]) => !known.has(key)),
    );
    await inBatches([...fresh.values()], (score) => this.save(score));
    return fresh.size;
  }

  /** Removes every score that this release can read, and returns how many. */
  async clear(): Promise<number> {
    const readable = [...(await this.store.entries())].filter(([, value]) => v.is(SCORE, value));
    await inBatches(readable, ([key]) => this.store.remove(key));
    return readable.length;
  }
}

class Standings {
  constructor(
    private readonly store: KeyValueStore,
    private readonly keys: readonly string[],
  ) {}

  /** A table's best rows, highest first; of equal scores, the earlier. */
  async top(table: Table, count: number = ROWS_SHOWN): Promise<Reading<Score>> {
    const waiting = this.ranked(table);
    const records: Score[] = [];
    let unreadable = 0;

    while (records.length < count && waiting.length > 0) {
      const keys = waiting.splice(0, count - records.length);
      const reading = readRecords(SCORE, await Promise.all(keys.map((key) => this.store.read(key))));
      records.push(...reading.records);
      unreadable += reading.unreadable;
    }
    return { records, unreadable };
  }

  /** From 1, whether or not the score is stored. */
  placeOf(score: Score): number {
    const key = keyOf(score);
    return this.ranked(score).filter((other) => compareKeys(other, key) < 0).length + 1;
  }

  private ranked({ mode, rank }: Table): string[] {
    return this.keys.filter((key) => key.startsWith(`${mode}/${rank}/`)).sort(compareKeys);
  }
}

function keyOf({ mode, rank, score, date, id }: Score): string {
  return [mode, rank, score, date, id].join("/");
}

function compareKeys(a: string, b: string): number {
  const pointsOf = (key: string): number => Number(key.split("/", 3)[2]) || 0;
  return pointsOf(b) - pointsOf(a) || Number(a > b) - Number(a < b);
}

async function inBatches<T>(items: readonly T[], work: (item: T) => Promise<void>): Promise<void> {
  for (let start = 0; start < items.length; start += WRITES_AT_ONCE) {
    await Promise.all(items.slice(start, start + WRITES_AT_ONCE).map(work));
  }
}
