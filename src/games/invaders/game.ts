import { invadersPilot } from "../../autopilot/invaders/pilot";
import { waveFormat } from "../../levels/invaders/format";
import type { Seat } from "../../model/actions";
import type { Pilot } from "../../model/gameplay-model";
import { invadersMode } from "../../model/modes/invaders/mode";
import type { Invaders } from "../../model/modes/invaders/state";
import type { Wave } from "../../model/modes/invaders/wave";
import type { GameSetup } from "../../model/setup";
import type { Game } from "../game";

export const invaders: Game<Invaders, Wave> = {
  id: "invaders",
  mode: invadersMode,
  format: waveFormat,
  autopilot: (_setup: GameSetup, _seat: Seat, reactionTicks?: number): Pilot<Invaders> =>
    invadersPilot(reactionTicks),
};
