import type { Seat } from "#engine/model/actions";
import type { Pilot } from "#engine/model/gameplay-model";
import type { GameSetup } from "#engine/model/setup";
import { TRIAL } from "#engine/model/time-trial";
import type { Game } from "#games/game";
import { sideScrollExaminer } from "./bot/examiner";
import { sideScrollPeople } from "./bot/people";
import { sideScrollPilot } from "./bot/pilot";
import { sideScrollFormat } from "./levels/format";
import { JOURNEY } from "./model/journey";
import type { Level } from "./model/level";
import { sideScrollMode } from "./model/mode";
import type { Run } from "./model/run";

/** In ticks simulated for one plan. */
const DEMO_BUDGET = 600;

export const sideScroll: Game<Run, Level> = {
  id: "side-scroll",
  rulesVersion: 3,
  mode: sideScrollMode,
  format: sideScrollFormat,

  autopilot: (_setup: GameSetup, _seat: Seat, reactionTicks?: number): Pilot<Run> =>
    sideScrollPilot(reactionTicks),
  demoPilot: (): Pilot<Run> => sideScrollPilot(0, DEMO_BUDGET),

  linkOptions: { variant: [JOURNEY, TRIAL], rival: ["gold"] },
  levelInPlay: ({ levelName, level }: Run): [string, Level] => [levelName, level],
  people: sideScrollPeople,
  examiner: sideScrollExaminer,
};
