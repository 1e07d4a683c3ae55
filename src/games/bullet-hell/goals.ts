import type { Goal } from "#games/goals";
import type { Progress } from "#games/presentation";
import { attackFiles } from "./attack-files";

export function goals(progress: Progress): Goal[] {
  const met = attackFiles.value.filter(({ id }) => progress.has(id));
  return [{ label: "Boss attacks met", done: met.length, total: attackFiles.value.length }];
}
