import { isTrial } from "#engine/model/time-trial";
import type { EventOf } from "#games/feats";
import type { GameLogbook, Goal, Notes } from "#games/logbook";
import type { Figures } from "#games/logbook-figures";
import { FEATS } from "./feats";
import {
  allRelics,
  clearedId,
  crystalsId,
  deathsId,
  medalId,
  relicId,
  relicsFound,
  worldsCleared,
} from "./level-record";
import { CAMPAIGN } from "./model/campaign";
import type { Run } from "./model/run";
import { ASTRONAUT_SHEETS } from "./model/sprites/astronaut-sheets";
import { allStops, countCleared, countGold, timedStops } from "./stops";
import { MEDALS, medalInReach } from "./trial/medals";

export const logbook: GameLogbook<Run> = {
  feats: FEATS,
  schemes: [
    { id: "rescue", title: "Rescue", feat: "first-boss", from: "4567efg", to: "efgh567" },
    { id: "mint", title: "Mint", feat: "relics", from: "4567", to: "jkl7" },
    { id: "starlight", title: "Starlight", feat: "every-world", from: "4567efg", to: "tuq7bcd" },
  ],
  playerSheets: Object.values(ASTRONAUT_SHEETS).flat(),

  note({ type }: EventOf<Run>, run: Run, notes: Notes): void {
    const { levelName, level, paid, livesLost, options } = run;

    // A link can open the trial of any level, so a trial leaves only its medal.
    if (isTrial(options)) {
      const medal = type === "level-clear" && !notes.wasSlowed() && medalInReach(run);
      if (medal) notes.best(medalId(levelName), MEDALS.indexOf(medal) + 1);
    } else if (type === "life-lost") notes.count(deathsId(levelName), livesLost);
    else if (type === "level-clear") {
      notes.best(clearedId(levelName));
      notes.best(crystalsId(levelName), run.crystalsHere);
    } else if (type === "relic")
      for (const [index, { id }] of level.relics.entries())
        if (paid.has(id)) notes.best(relicId(levelName, index));
  },

  goals: (figures: Figures): Goal[] => [
    { label: "Worlds cleared", done: worldsCleared(figures), total: CAMPAIGN.size },
    { label: "Levels cleared", done: countCleared(allStops(), figures), total: allStops().length },
    { label: "Relics", done: relicsFound(figures), total: allRelics().length },
    { label: "Gold medals", done: countGold(figures), total: timedStops().length },
  ],
};
