import type { Figures } from "#games/logbook-figures";

const PREFIX = "daily/";
const MS_PER_DAY = 86_400_000;

export function dailyId(date: string): string {
  return PREFIX + date;
}

/** The best score of each day that was played, the latest first. */
export function dailyScores(figures: Figures): Map<string, number> {
  const days = [...figures.bestsUnder(PREFIX)].filter(([date]) => !Number.isNaN(Date.parse(date)));
  return new Map(days.sort(([a], [b]) => b.localeCompare(a)));
}

export function daysAfter(date: string, days: number): string {
  return new Date(Date.parse(date) + days * MS_PER_DAY).toISOString().slice(0, 10);
}

/** Days in a row. The present streak stands until today has gone by unplayed. */
export function streaksOf(
  played: ReadonlyMap<string, number>,
  today: string,
): { present: number; longest: number } {
  const endingOn = new Map<string, number>();
  for (const date of [...played.keys()].sort())
    endingOn.set(date, (endingOn.get(daysAfter(date, -1)) ?? 0) + 1);

  return {
    present: endingOn.get(today) ?? endingOn.get(daysAfter(today, -1)) ?? 0,
    longest: Math.max(0, ...endingOn.values()),
  };
}
