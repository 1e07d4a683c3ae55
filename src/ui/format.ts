/** As "12,340". */
export function formatPoints(points: number): string {
  return points.toLocaleString("en-US");
}

/** As "2:05". */
export function formatDuration(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** As "1 score" or "3 scores". */
export function counted(count: number, noun: string): string {
  return `${formatPoints(count)} ${noun}${count === 1 ? "" : "s"}`;
}
