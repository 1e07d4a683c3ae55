import { HUMAN_REACTION, type People } from "#engine/bot/skill";
import type { Seat } from "#engine/model/actions";
import type { Pilot } from "#engine/model/gameplay-model";
import type { GameSetup } from "#engine/model/setup";
import type { Duel } from "../model/state";
import { duelPilot } from "./pilot";

export const duelPeople: People<Duel> = {
  newcomer: (setup: GameSetup, seat: Seat): Pilot<Duel> =>
    duelPilot({ ...setup, difficulty: "rogue" }, seat, 2 * HUMAN_REACTION),
  regular: (setup: GameSetup, seat: Seat): Pilot<Duel> =>
    duelPilot({ ...setup, difficulty: "master" }, seat, HUMAN_REACTION),
};
