import type { GameSetup } from "#engine/model/setup";
import type { Game } from "#games/game";
import { duelExaminer } from "./bot/examiner";
import { duelPeople } from "./bot/people";
import { duelPilot } from "./bot/pilot";
import { duelFormat } from "./levels/format";
import { RIVALS } from "./model/ladder";
import { gridName, isForTwo, MOST_WINS } from "./model/matches";
import { duelMode } from "./model/mode";
import type { Duel, DuelLevel } from "./model/state";
import { OFF } from "./model/variants/variant";
import { VARIANTS } from "./model/variants/variants";

export const duel: Game<Duel, DuelLevel> = {
  id: "duel",
  rulesVersion: 2,
  mode: duelMode,
  format: duelFormat,
  autopilot: duelPilot,
  levelInPlay: (state: Duel): [string, DuelLevel] => [gridName(state), state.level],
  people: duelPeople,
  examiner: duelExaminer,
  opponent: (setup: GameSetup): "person" | "computer" => (isForTwo(setup) ? "person" : "computer"),
  linkOptions: {
    players: { min: 1, max: 2 },
    variant: ["custom", "ladder"],
    rival: RIVALS,
    set: { min: 1, max: MOST_WINS },
    ...Object.fromEntries(VARIANTS.map(({ option, values }) => [option, [OFF, ...values]])),
  },
};
