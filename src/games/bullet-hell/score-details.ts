import type { ScoreDetails } from "#games/score-details";
import type { Detail } from "#storage/records";
import { loadoutOf } from "./loadout";
import { routeSoFar } from "./model/route/route";
import type { Run } from "./model/run";
import { onslaughtDetails } from "./onslaught-record";

export const scoreDetails: ScoreDetails<Run> = { ofRun };

function ofRun(run: Run): Detail[] {
  const build = loadoutOf(run.ship).map(({ label }) => label);
  const route: Detail = ["Route", routeSoFar(run).join(", ")];

  return [["Build", build.join(", ")], ...(run.onslaught ? onslaughtDetails(run.onslaught) : [route])];
}
