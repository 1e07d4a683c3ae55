import type { Levels } from "#engine/model/mode";
import type { Progress, Start } from "#games/presentation";
import { DAILY, today } from "#games/seed";
import type { SectorTable } from "./model/sector/sector-table";
import { practiceStarts } from "./practice-start";

export function starts(progress: Progress, levels: Levels<SectorTable>): Start[] {
  const reached = [...levels].slice(1).filter(([level]) => progress.has(level));

  return [
    { label: "New sectors", hint: "Three fresh maps, from a new seed." },
    { label: "Daily", hint: `The same maps and ship for everyone on ${today()} (UTC).`, seed: DAILY },
    ...reached.map(([level, { name }]) => ({
      label: `From ${name}`,
      hint: "Lends the upgrades of the sectors before it. Unranked.",
      level,
    })),
    ...practiceStarts(progress),
  ];
}
