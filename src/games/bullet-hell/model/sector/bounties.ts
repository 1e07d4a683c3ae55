// What a kill counts for in a sector.

import { emit } from "#engine/model/world";
import type { Run } from "../run";
import type { Hunt } from "./hunt";

/** So many kills beyond the quota still pay. */
const SPARE_BOUNTIES = 60;

/**
 * How many more kills this sector pays for. With no limit, the best score would go to whoever mopped up
 * longest.
 */
export function bountiesLeft({ quota, kills }: Hunt): number {
  return Math.max(0, quota + SPARE_BOUNTIES - kills);
}

export function countKill(run: Run, hunt: Hunt): void {
  run.record.kills++;
  if (++hunt.kills === hunt.quota) emit(run, "gate-opened", hunt.plan.gate);
}
