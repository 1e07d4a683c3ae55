import { duelPilot } from "../../autopilot/duel/pilot";
import { duelFormat } from "../../levels/duel/format";
import { duelMode, isForTwo } from "../../model/modes/duel/mode";
import type { Duel, DuelLevel } from "../../model/modes/duel/state";
import type { GameSetup } from "../../model/setup";
import type { Game } from "../game";

export const duel: Game<Duel, DuelLevel> = {
  id: "duel",
  mode: duelMode,
  format: duelFormat,
  autopilot: duelPilot,
  opponent: (setup: GameSetup): "person" | "computer" => (isForTwo(setup) ? "person" : "computer"),
  linkOptions: { players: [1, 2] },
};
