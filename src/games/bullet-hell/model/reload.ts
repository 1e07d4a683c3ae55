import type { Levels } from "#engine/model/mode";
import type { Attack } from "./attack";
import { breakOff } from "./boss-fight";
import { approachLeg, attacksOf, enterArena, enterSector } from "./progression";
import { bossOfLeg, legsOf, legWith, sectorsAlong } from "./route/route";
import { rushLegs } from "./route/rush";
import { currentNamedSector, type Run } from "./run";
import type { SectorTable } from "./sector/sector-table";

/** A sector starts again on the same seed; in a fight, only the current attack does, unless the boss is another. */
export function reloadRun(run: Run, levels: Levels<SectorTable>, attacks: readonly Attack[]): void {
  const { fight, hunt, route, sectors, sectorIndex } = run;
  const [name] = currentNamedSector(run);

  route.legs = route.isRush ? rushLegs(levels) : legsOf(levels);
  run.sectorIndex = route.isRush ? sectorIndex : legWith(route.legs, name, sectorIndex);
  run.sectors = sectorsAlong(route.legs, [name, ...sectors.slice(0, sectorIndex).map(([taken]) => taken)]);
  run.attacks = attacks;
  if (run.ending) return;
  if (!fight) {
    if (hunt) enterSector(run);
    else approachLeg(run);
    return;
  }

  const boss = bossOfLeg(run, run.sectorIndex);
  if (boss !== fight.boss.name && !run.practice && !route.isFinale) {
    enterArena(run, boss);
    return;
  }

  const current = fight.attacks[fight.index];
  if (!current) return;
  fight.attacks = attacksOf(run, fight.boss.name);
  fight.index = Math.max(
    0,
    fight.attacks.findIndex(({ id }) => id === current.id),
  );
  breakOff(run, fight, 0);
}
