import type { Levels } from "#engine/model/mode";
import type { DifficultyPreset, Progress, Start } from "#games/presentation";
import { DAILY, today } from "#games/seed";
import { legsOf } from "./model/route/route";
import { RUSH } from "./model/route/rush";
import type { SectorTable } from "./model/sector/sector-table";
import { practiceStarts } from "./practice-start";

/** The last boss goes unnamed, for those who have yet to meet it. */
const RUSH_START: Start = {
  label: "Boss rush",
  hint: "Seven bosses in a row, with upgrades between them.",
};

export function starts(progress: Progress, levels: Levels<SectorTable>, preset?: DifficultyPreset): Start[] {
  if (preset?.options?.variant === RUSH) return [RUSH_START, ...practiceStarts(progress)];

  const [first = [], ...later] = legsOf(levels);
  const reached = later.flat().filter(([level]) => progress.has(level));
  const other = first[1];

  return [
    { label: "New sectors", hint: "Three of six sectors, on fresh maps from a new seed." },
    { label: "Daily", hint: `The same maps and ship for everyone on ${today()} (UTC).`, seed: DAILY },
    ...(other && progress.has(other[0])
      ? [
          {
            label: `From ${other[1].name}`,
            hint: "A whole run, by the side gate's way. Ranked.",
            level: other[0],
          },
        ]
      : []),
    ...reached.map(([level, { name }]) => ({
      label: `From ${name}`,
      hint: "Lends the upgrades of the sectors before it. Unranked.",
      level,
    })),
    ...practiceStarts(progress),
  ];
}
