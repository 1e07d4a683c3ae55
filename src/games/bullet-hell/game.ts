import { bulletHellPilot } from "../../autopilot/bullet-hell/pilot";
import { attackFiles } from "../../content/attack-files";
import { sectorFormat } from "../../levels/bullet-hell/format";
import type { Seat } from "../../model/actions";
import type { Pilot } from "../../model/gameplay-model";
import type { Levels } from "../../model/mode";
import { MOST_BULLETS } from "../../model/modes/bullet-hell/hostile-fire/pool";
import { bulletHellMode } from "../../model/modes/bullet-hell/mode";
import type { Run } from "../../model/modes/bullet-hell/run";
import type { SectorTable } from "../../model/modes/bullet-hell/sector/sector-table";
import type { GameSetup } from "../../model/setup";
import type { Game } from "../game";

export const bulletHell: Game<Run, SectorTable> = {
  id: "bullet-hell",
  mode: bulletHellMode(() => attackFiles.value),
  format: sectorFormat,
  code: attackFiles,
  linkOptions: { stress: [1, MOST_BULLETS] },

  autopilot(_setup: GameSetup, _seat: Seat, reactionTicks?: number): Pilot<Run> {
    return bulletHellPilot(reactionTicks);
  },

  startingPoints(levels: Levels<SectorTable>): string[] {
    return [...levels.keys(), ...attackFiles.value.map(({ id }) => id)];
  },

  whereStuck({ hunt, fight }: Run): string {
    if (hunt) return `${hunt.kills} of ${hunt.quota} kills`;
    return `the boss's attack "${fight?.attacks[fight.index]?.title}"`;
  },
};
