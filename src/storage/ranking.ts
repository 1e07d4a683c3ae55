import type { KeyValueStore } from "./key-value-store";
import { type Reading, readRecord, readRecords, SCORE, type Score } from "./records";
import { compareKeys, keyOf, prefixOf, readKey, type ScoreKey, type Table } from "./score-keys";

/** A row of a table, before its record is read. */
export interface Place extends ScoreKey {
  /** From 1. */
  readonly place: number;
}

/** One table in order, as it stood at some moment. */
export class Ranking {
  readonly places: readonly Place[];
  private naming: Promise<Map<string, Place[]>> | undefined;

  /** With the same keys as a `former` ranking, it has the very same `places`. */
  constructor(
    private readonly store: KeyValueStore,
    readonly table: Table,
    private readonly keys: readonly string[],
    former?: Ranking,
  ) {
    const isSame = former?.keys.length === keys.length && former.keys.every((key, at) => key === keys[at]);
    this.places = isSame
      ? former.places
      : keys
          .map(readKey)
          .sort(compareKeys)
          .map(({ key, points, date }, index) => ({ key, points, date, place: index + 1 }));
  }

  /** Undefined for each that cannot be read. */
  read(places: readonly Place[]): Promise<(Score | undefined)[]> {
    return Promise.all(places.map(async ({ key }) => readRecord(SCORE, await this.store.read(key))));
  }

  /** The best that can be read. */
  async top(count: number): Promise<Reading<Score>> {
    const values: unknown[] = [];
    let reading = readRecords(SCORE, values);

    while (reading.records.length < count && values.length < this.places.length) {
      const next = this.places.slice(values.length, count + reading.unreadable);
      values.push(...(await Promise.all(next.map(({ key }) => this.store.read(key)))));
      reading = readRecords(SCORE, values);
    }
    return reading;
  }

  /** From 1, whether or not the score is stored. */
  placeOf(score: Score): number {
    const key = readKey(keyOf(score));
    return this.countWhile((other) => compareKeys(other, key) < 0) + 1;
  }

  /** The lowest score that `points` has not passed. Past them all, the best; 0 in an empty table. */
  scoreToBeat(points: number): number {
    const ahead = this.countWhile((other) => other.points >= points && other.points > 0);
    return this.places[Math.max(0, ahead - 1)]?.points ?? 0;
  }

  /** Each player's places, the best player first. This alone reads the whole table, and only once. */
  byPlayer(): Promise<ReadonlyMap<string, readonly Place[]>> {
    this.naming ??= this.store.entries(prefixOf(this.table)).then((entries) => {
      const players = new Map<string, Place[]>();
      for (const place of this.places) {
        // The name alone is checked, since checking 100,000 whole records would stall the screen.
        const name = (entries.get(place.key) as Partial<Score> | undefined)?.name;
        if (typeof name !== "string") continue;
        if (!players.has(name)) players.set(name, []);
        players.get(name)?.push(place);
      }
      return players;
    });
    return this.naming;
  }

  /** How many places from the top pass a test that holds down to some place and no further. */
  private countWhile(holds: (place: Place) => boolean): number {
    let [low, high] = [0, this.places.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (holds(this.places[middle] as Place)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
