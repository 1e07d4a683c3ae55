import type { Seat } from "#engine/model/actions";
import type { Pilot } from "#engine/model/gameplay-model";
import type { GameSetup } from "#engine/model/setup";
import type { Game } from "#games/game";
import { invadersExaminer } from "./bot/examiner";
import { invadersPeople } from "./bot/people";
import { invadersPilot } from "./bot/pilot";
import { waveFormat } from "./levels/format";
import { placeOf } from "./model/campaign";
import { invadersMode } from "./model/mode";
import type { Invaders } from "./model/state";
import type { Wave } from "./model/wave";

export const invaders: Game<Invaders, Wave> = {
  id: "invaders",
  rulesVersion: 2,
  mode: invadersMode,
  format: waveFormat,
  levelInPlay: (game: Invaders): [string, Wave] => [game.waves[placeOf(game).index]?.[0] ?? "", game.wave],
  people: invadersPeople,
  examiner: invadersExaminer,
  autopilot: (_setup: GameSetup, _seat: Seat, reactionTicks?: number): Pilot<Invaders> =>
    invadersPilot(reactionTicks),
};
