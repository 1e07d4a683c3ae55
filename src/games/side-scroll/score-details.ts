import { levelTimed } from "#engine/model/time-trial";
import type { ScoreDetails } from "#games/score-details";
import type { Detail } from "#storage/records";
import { formatTicks } from "#ui/format";
import { clockText } from "./clock-text";
import type { Level } from "./model/level";
import type { Run } from "./model/run";

export const scoreDetails: ScoreDetails<Run, Level> = { ofRun, ofTime };

/** The route: each level that was finished, with its time. */
function ofRun({ milestones, levels }: Run): Detail[] {
  return milestones.flatMap(({ id, ticks }) =>
    ticks === undefined ? [] : [ofTime(id, levels.get(id), ticks)],
  );
}

function ofTime(name: string, level: Level | undefined, ticks: number): Detail {
  const title = level?.title ?? levelTimed(name);
  return name === levelTimed(name) ? [title, clockText(ticks)] : [`${title}, trial`, formatTicks(ticks)];
}
