// The way to the last boss: each attack that is broken without a hit wins a seal, and enough of them wake it.

import { emit } from "#engine/model/world";
import type { BossName } from "../bosses";
import type { Run } from "../run";
import { bossOfLeg } from "./route";

export const LAST_BOSS: BossName = "eidolon";

export type SealsOutlook = "within-reach" | "won" | "missed";

/** Zero if this run has no last boss to wake. One that starts late needs only its share. */
export function sealsNeeded({ sectors, route, practice, options, onslaught }: Run): number {
  if (practice || onslaught || route.isRush || options.singleLevel) return 0;

  const seals = sectors.at(-1)?.[1].seals ?? 0;
  return Math.ceil((seals * (sectors.length - route.firstLeg)) / sectors.length);
}

export function hasEverySeal(run: Run): boolean {
  return sealsNeeded(run) > 0 && run.record.flawless >= sealsNeeded(run);
}

export function outlookOf(run: Run): SealsOutlook {
  if (hasEverySeal(run)) return "won";
  return run.record.flawless + attacksLeft(run) < sealsNeeded(run) ? "missed" : "within-reach";
}

/** Tells the player as soon as the matter is settled, either way. */
export function watchSeals(run: Run): void {
  const outlook = outlookOf(run);
  if (outlook === run.route.seals) return;

  run.route.seals = outlook;
  if (outlook !== "within-reach") emit(run, `seals-${outlook}`, run.ship, { amount: sealsNeeded(run) });
}

function attacksLeft(run: Run): number {
  const { attacks, fight, sectors, sectorIndex } = run;
  let left = -(fight?.index ?? 0);
  for (let leg = sectorIndex; leg < sectors.length; leg++)
    left += attacks.filter(({ boss }) => boss === bossOfLeg(run, leg)).length;
  return left;
}
