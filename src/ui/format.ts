import { TICKS_PER_SECOND } from "#engine/model/units";

/** As "12,340". */
export function formatPoints(points: number): string {
  return points.toLocaleString("en-US");
}

/** As "2:05". */
export function formatDuration(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** As "0:41". */
export function formatClock(ticks: number): string {
  return formatDuration(ticks / TICKS_PER_SECOND);
}

/** As "0:41.25". */
export function formatTicks(ticks: number): string {
  const hundredths = Math.round((100 * (ticks % TICKS_PER_SECOND)) / TICKS_PER_SECOND);
  return `${formatClock(ticks)}.${String(hundredths).padStart(2, "0")}`;
}

/** As "1 score" or "3 scores". */
export function counted(count: number, noun: string): string {
  return `${formatPoints(count)} ${noun}${count === 1 ? "" : "s"}`;
}
