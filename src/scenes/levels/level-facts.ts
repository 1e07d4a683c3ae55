import type { LevelText, TimeToBeat } from "#engine/formats/level-pack";
import { DIFFICULTY_NAMES } from "#engine/model/setup";
import { TICKS_PER_SECOND } from "#engine/model/units";
import { formatDuration } from "#ui/format";
import { notify } from "#ui/notices";

/** As "0:41.25". */
export function formatTicks(ticks: number): string {
  const hundredths = Math.round((100 * (ticks % TICKS_PER_SECOND)) / TICKS_PER_SECOND);
  return `${formatDuration(ticks / TICKS_PER_SECOND)}.${String(hundredths).padStart(2, "0")}`;
}

export function formatTime({ ticks, difficulty }: TimeToBeat): string {
  return `${formatTicks(ticks)} on ${DIFFICULTY_NAMES[difficulty]}`;
}

/** Says whose level is starting, and what there is to beat. */
export function announce({ name, author, timeToBeat }: LevelText): void {
  if (!author && !timeToBeat) return;
  notify(`${name}${author && `, by ${author}`}.${timeToBeat ? ` Beat ${formatTime(timeToBeat)}.` : ""}`);
}
