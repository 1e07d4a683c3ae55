import type { GameSetup } from "#engine/model/setup";
import type { Game } from "#games/game";
import { duelExaminer } from "./bot/examiner";
import { duelPeople } from "./bot/people";
import { duelPilot } from "./bot/pilot";
import { duelFormat } from "./levels/format";
import { duelMode, isForTwo, STANDARD_LEVEL } from "./model/mode";
import type { Duel, DuelLevel } from "./model/state";

export const duel: Game<Duel, DuelLevel> = {
  id: "duel",
  rulesVersion: 2,
  mode: duelMode,
  format: duelFormat,
  autopilot: duelPilot,
  levelInPlay: ({ setup, level }: Duel): [string, DuelLevel] => [setup.level ?? STANDARD_LEVEL, level],
  people: duelPeople,
  examiner: duelExaminer,
  opponent: (setup: GameSetup): "person" | "computer" => (isForTwo(setup) ? "person" : "computer"),
  linkOptions: { players: { min: 1, max: 2 } },
};
