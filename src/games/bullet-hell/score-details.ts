import type { ScoreDetails } from "#games/score-details";
import type { Detail } from "#storage/records";
import { UPGRADES, type UpgradeName } from "./model/player/upgrades";
import type { Run } from "./model/run";

export const scoreDetails: ScoreDetails<Run> = { ofRun };

function ofRun({ ship, sectors, sectorIndex }: Run): Detail[] {
  const build = Object.entries(ship.upgrades).map(([name, rank]) => {
    const { title } = UPGRADES[name as UpgradeName];
    return rank > 1 ? `${title}\u00a0×${rank}` : title;
  });
  const route = sectors.slice(0, sectorIndex + 1).map(([, { name }]) => name);

  return [
    ["Build", build.join(", ") || "No upgrades"],
    ["Route", route.join(", ")],
  ];
}
