import { duelPilot } from "../../autopilot/duel/pilot";
import { duelFormat } from "../../levels/duel/format";
import type { Seat } from "../../model/actions";
import type { Pilot } from "../../model/gameplay-model";
import { duelMode, isForTwo } from "../../model/modes/duel/mode";
import type { Duel, DuelLevel } from "../../model/modes/duel/state";
import type { GameSetup } from "../../model/setup";
import { type Game, pilotFor } from "../game";

export const duel: Game<Duel, DuelLevel> = {
  id: "duel",
  mode: duelMode,
  format: duelFormat,
  autopilot: (setup: GameSetup, seat: Seat, reactionTicks?: number): Pilot =>
    pilotFor(duelPilot(setup, seat, reactionTicks)),
  opponent: (setup: GameSetup): "person" | "computer" => (isForTwo(setup) ? "person" : "computer"),
  linkOptions: { players: [1, 2] },
};
