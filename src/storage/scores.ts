import { currentRules } from "./current-rules";
import type { OnProgress } from "./database";
import type { KeyValueStore } from "./key-value-store";
import { askOnceToPersist } from "./persistence";
import { Ranking } from "./ranking";
import { type Reading, readRecord, readRecords, SCORE, type Score } from "./records";
import { keyOf, prefixOf, type Table, tablesOf } from "./score-keys";

export const ROWS_SHOWN = 10;

/** Without `rules`, the table of today's. */
type TableName = Omit<Table, "rules"> & Partial<Table>;

/** One key for each score, so that two tabs never write over each other. */
export class Scores {
  /** Each table as it was last read, until this tab changes a score. */
  private readonly rankings = new Map<string, Ranking>();

  constructor(private readonly store: KeyValueStore) {}

  /** Stores a new score, or a new name for one already stored. */
  save(score: Score): Promise<void> {
    askOnceToPersist();
    this.rankings.clear();
    return this.store.write(keyOf(score), score);
  }

  /** For a game that went on after a win: it keeps one row, the better. */
  async saveOver(earlier: Score, score: Score): Promise<void> {
    this.rankings.clear();
    if (score.score >= earlier.score) await this.store.write(keyOf(score), score, [keyOf(earlier)]);
  }

  remove(score: Score): Promise<void> {
    this.rankings.clear();
    return this.store.remove(keyOf(score));
  }

  /** One table as it is stored at this moment, by any tab. */
  async ranking(name: TableName): Promise<Ranking> {
    const table = tableOf(name);
    const keys = await this.store.keys(prefixOf(table));
    const ranking = new Ranking(this.store, table, keys, this.lastRanking(table));
    this.rankings.set(prefixOf(table), ranking);
    return ranking;
  }

  /** What `ranking` last gave, to show while it reads again. Another tab may have changed the table since. */
  lastRanking(table: Table): Ranking | undefined {
    return this.rankings.get(prefixOf(table));
  }

  /** A game's tables of other rules than today's, the latest rules first. */
  async earlierTables(mode: string): Promise<Table[]> {
    const today = currentRules().versionOf(mode);
    const tables = tablesOf(await this.store.keyPerFolder(`${mode}/`));
    return tables.filter(({ rules }) => rules !== today).sort((a, b) => b.rules - a.rules);
  }

  async all(): Promise<Reading<Score>> {
    return readRecords(SCORE, [...(await this.store.entries()).values()]);
  }

  /** Stores those that are not there yet, and returns how many that was. */
  async merge(scores: readonly Score[], onProgress?: OnProgress): Promise<number> {
    const known = new Set(await this.store.keys());
    const isNew = (score: Score): boolean => !known.has(keyOf(score));
    const added = scores.filter(isNew).map(respell).filter(isNew);
    const fresh = new Map(added.map((score) => [keyOf(score), score]));

    if (fresh.size > 0) askOnceToPersist();
    this.rankings.clear();
    await this.store.writeAll([...fresh], onProgress);
    return fresh.size;
  }

  /** Removes every score that this release can read, and returns how many. */
  async clear(onProgress?: OnProgress): Promise<number> {
    const readable = [...(await this.store.entries())].filter(([, value]) => readRecord(SCORE, value));
    this.rankings.clear();
    await this.store.writeAll(
      readable.map(([key]) => [key, null]),
      onProgress,
    );
    return readable.length;
  }
}

function tableOf({ mode, rank, rules = currentRules().versionOf(mode) }: TableName): Table {
  return { mode, rank, rules };
}

/** A file that has been through another program may spell a date or a table otherwise. It is still the same score. */
function respell(score: Score): Score {
  const date = new Date(score.date).toJSON() ?? score.date;
  return { ...score, mode: score.mode.toLowerCase(), rank: score.rank.toLowerCase(), date };
}
