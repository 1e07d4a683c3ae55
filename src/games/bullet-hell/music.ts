import { BOSSES } from "./model/bosses";
import { bossOfLeg } from "./model/route/route";
import { currentSector, type Run } from "./model/run";
import type { SectorTable } from "./model/sector/sector-table";

const SECTOR_MUSIC: Readonly<Record<SectorTable["backdrop"], string>> = {
  "nebula-teal": "open-space",
  "nebula-ember": "embers",
  "nebula-violet": "dusk",
  "nebula-green": "breakers",
  "nebula-grey": "shroud",
  "nebula-blue": "deeps",
};

export function music(run: Run): string {
  const boss = run.fight?.boss.name ?? (run.route.isRush ? bossOfLeg(run, run.sectorIndex) : undefined);
  return boss ? BOSSES[boss].music : SECTOR_MUSIC[currentSector(run).backdrop];
}
