import type { LevelText, TimeToBeat } from "#engine/formats/level-pack";
import { DIFFICULTY_NAMES } from "#engine/model/setup";
import { formatTicks } from "#ui/format";
import { notify } from "#ui/notices";

export function formatTime({ ticks, difficulty }: TimeToBeat): string {
  return `${formatTicks(ticks)} on ${DIFFICULTY_NAMES[difficulty]}`;
}

/** Says whose level is starting, and what there is to beat. */
export function announce({ name, author, timeToBeat }: LevelText): void {
  if (!author && !timeToBeat) return;
  notify(`${name}${author && `, by ${author}`}.${timeToBeat ? ` Beat ${formatTime(timeToBeat)}.` : ""}`);
}
