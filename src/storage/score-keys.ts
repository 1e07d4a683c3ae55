// A score's key holds all that sorting needs, so a table reads only the records that it shows.

import { type Score, UNKNOWN_RULES } from "./records";

export type Table = Pick<Score, "mode" | "rank" | "rules">;

/** What a key tells of its score. */
export interface ScoreKey {
  readonly key: string;
  readonly points: number;
  readonly date: string;
}

/** Starts every key of a table. A score of format version 1 keeps the key that it had. */
export function prefixOf({ mode, rank, rules }: Table): string {
  return rules === UNKNOWN_RULES ? `${mode}/${rank}/` : `${mode}/${rank}@${rules}/`;
}

export function keyOf(score: Score): string {
  return `${prefixOf(score)}${score.score}/${score.date}/${score.id}`;
}

/** The tables that some of the keys belong to. */
export function tablesOf(keys: readonly string[]): Table[] {
  const prefixes = new Set(keys.map((key) => key.slice(0, key.indexOf("/", key.indexOf("/") + 1))));
  return [...prefixes].map((prefix) => {
    const [mode = "", rank = "", rules = UNKNOWN_RULES] = prefix.split(/[/@]/);
    return { mode, rank, rules: Number(rules) };
  });
}

export function readKey(key: string): ScoreKey {
  const [, , points, date = ""] = key.split("/");
  return { key, points: Number(points) || 0, date };
}

/** Highest first; of equal scores, the earlier. */
export function compareKeys(a: ScoreKey, b: ScoreKey): number {
  return b.points - a.points || Number(a.key > b.key) - Number(a.key < b.key);
}
