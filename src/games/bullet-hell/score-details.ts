import type { ScoreDetails } from "#games/score-details";
import type { Detail } from "#storage/records";
import { loadoutOf } from "./loadout";
import type { Run } from "./model/run";

export const scoreDetails: ScoreDetails<Run> = { ofRun };

function ofRun({ ship, sectors, sectorIndex }: Run): Detail[] {
  const build = loadoutOf(ship).map(({ label }) => label);
  const route = sectors.slice(0, sectorIndex + 1).map(([, { name }]) => name);

  return [
    ["Build", build.join(", ")],
    ["Route", route.join(", ")],
  ];
}
