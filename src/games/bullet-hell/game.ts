import type { Seat } from "#engine/model/actions";
import type { Pilot } from "#engine/model/gameplay-model";
import type { Levels } from "#engine/model/mode";
import type { GameSetup } from "#engine/model/setup";
import type { Game } from "#games/game";
import { attackFiles } from "./attack-files";
import { bulletHellExaminer } from "./bot/examiner";
import { bulletHellPeople } from "./bot/people";
import { bulletHellPilot } from "./bot/pilot";
import { sectorFormat } from "./levels/format";
import type { Attack } from "./model/attack";
import { bulletHellMode } from "./model/mode";
import { withOnslaught } from "./model/onslaught/mode";
import { ONSLAUGHT } from "./model/onslaught/onslaught";
import { BUILD_NAMES } from "./model/player/builds";
import { OWN_BUILD } from "./model/player/own-build";
import { RESTART } from "./model/player/practice";
import { SHIP_NAMES } from "./model/player/ship-kinds";
import { EVOLUTION_NAMES, PART_NAMES } from "./model/player/upgrades";
import { RUSH } from "./model/route/rush";
import { currentNamedSector, type Run } from "./model/run";
import type { SectorTable } from "./model/sector/sector-table";
import { MOST_STRESS, withStressTest } from "./stress-test";

const attacks = (): readonly Attack[] => attackFiles.value;

export const bulletHell: Game<Run, SectorTable> = {
  id: "bullet-hell",
  rulesVersion: 4,
  mode: withStressTest(withOnslaught(bulletHellMode(attacks), attacks)),
  format: sectorFormat,
  code: attackFiles,
  linkOptions: {
    variant: [ONSLAUGHT, RUSH],
    ship: SHIP_NAMES,
    build: BUILD_NAMES,
    [OWN_BUILD]: { each: [...PART_NAMES, ...EVOLUTION_NAMES] },
    [RESTART.option]: [RESTART.onHit],
    stress: { min: 1, max: MOST_STRESS },
  },

  autopilot(_setup: GameSetup, _seat: Seat, reactionTicks?: number): Pilot<Run> {
    return bulletHellPilot(reactionTicks);
  },

  startingPoints(levels: Levels<SectorTable>): string[] {
    return [...levels.keys(), ...attackFiles.value.map(({ id }) => id)];
  },

  levelInPlay: currentNamedSector,
  isOnLevel: ({ onslaught }: Run): boolean => !onslaught,
  people: bulletHellPeople,
  examiner: bulletHellExaminer,
};
