import type { Levels } from "#engine/model/mode";
import type { Progress, Start } from "#games/presentation";
import { DAILY, today } from "#games/seed";
import { attackFiles } from "./attack-files";
import { BOSSES } from "./model/bosses";
import type { SectorTable } from "./model/sector/sector-table";

export function starts(progress: Progress, levels: Levels<SectorTable>): Start[] {
  const reached = [...levels].slice(1).filter(([level]) => progress.has(level));
  const met = attackFiles.value.filter(({ id }) => progress.has(id));

  return [
    { label: "New sectors", hint: "Three fresh maps, from a new seed." },
    { label: "Daily", hint: `The same maps for everyone on ${today()} (UTC).`, seed: DAILY },
    ...reached.map(([level, { name }]) => ({
      label: `From ${name}`,
      hint: "Lends the upgrades of the sectors before it. Unranked.",
      level,
    })),
    ...met.map(({ id, title, boss }) => ({
      label: `Practice: ${title}`,
      hint: `One attack of ${BOSSES[boss].title}, unranked.`,
      level: id,
    })),
  ];
}
