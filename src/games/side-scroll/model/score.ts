import { TICKS_PER_SECOND } from "#engine/model/units";
import type { Run } from "./run";

const FULL_BONUS = 1000;
const COST_PER_SECOND = 1;
const COST_PER_HEALTH = 7;

/** What reaching the portal now would bank. */
export function bonusOf({ clock, wounds }: Run): number {
  const elapsed = Math.floor(clock / TICKS_PER_SECOND);
  return Math.max(0, FULL_BONUS - COST_PER_SECOND * elapsed - COST_PER_HEALTH * wounds);
}

/** Pays for a thing, once in a run, and returns what was paid. */
export function payOnce(run: Run, id: string, points: number): number {
  if (run.paid.has(id)) return 0;

  run.paid.add(id);
  run.score += points;
  return points;
}

export function relicsHere({ level, paid }: Run): number {
  return level.relics.filter(({ id }) => paid.has(id)).length;
}
