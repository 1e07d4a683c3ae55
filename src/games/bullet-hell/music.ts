import { currentSector, type Run } from "./model/run";
import type { SectorTable } from "./model/sector/sector-table";

const SECTOR_MUSIC: Readonly<Record<SectorTable["backdrop"], string>> = {
  "nebula-teal": "open-space",
  "nebula-ember": "embers",
  "nebula-violet": "dusk",
};

export function music(run: Run): string {
  if (!run.fight) return SECTOR_MUSIC[currentSector(run).backdrop];
  return run.fight.boss.name === "professor" ? "rift" : "boss";
}
