import { HUMAN_REACTION, type People } from "#engine/bot/skill";
import type { Seat } from "#engine/model/actions";
import type { Pilot } from "#engine/model/gameplay-model";
import type { GameSetup } from "#engine/model/setup";
import type { Game } from "#games/game";
import { invadersExaminer } from "./bot/examiner";
import { invadersPeople } from "./bot/people";
import { invadersPilot } from "./bot/pilot";
import { inSeat } from "./bot/seats";
import { waveFormat } from "./levels/format";
import { waveName } from "./model/campaign";
import { invadersMode } from "./model/mode";
import { partnerIn } from "./model/rules";
import type { Invaders } from "./model/state";
import { VARIANT_NAMES } from "./model/variants";
import type { Wave } from "./model/wave";

/** The second seat's hand wobbles in its own way. */
function person(skill: keyof People<Invaders>): People<Invaders>[typeof skill] {
  return (setup: GameSetup, seat: Seat): Pilot<Invaders> =>
    inSeat(
      seat,
      invadersPeople[skill](seat === 0 ? setup : { ...setup, seed: `${setup.seed}, partner` }, seat),
    );
}

/** As a partner, the computer reacts no faster than a person. */
function autopilot(setup: GameSetup, seat: Seat, reactionTicks?: number): Pilot<Invaders> {
  const isPartner = seat === 1 && partnerIn(setup) === "computer";
  return inSeat(seat, invadersPilot(reactionTicks ?? (isPartner ? HUMAN_REACTION : 0)));
}

export const invaders: Game<Invaders, Wave> = {
  id: "invaders",
  rulesVersion: 4,
  mode: invadersMode,
  format: waveFormat,
  levelInPlay: (game: Invaders): [string, Wave] => [waveName(game), game.wave],
  people: { newcomer: person("newcomer"), regular: person("regular") },
  examiner: invadersExaminer,
  autopilot,
  opponent: partnerIn,
  isCooperative: true,
  linkOptions: { variant: VARIANT_NAMES, players: { min: 1, max: 2 }, partner: ["friend", "computer"] },
};
