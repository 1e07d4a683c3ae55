import * as v from "valibot";
import { COUNT, type StageStart, type Stages } from "#engine/model/stage";
import { startRound } from "./rounds";
import type { Duel, Ship } from "./state";

type Standing = Pick<Ship, "score" | "lives" | "livesLost">;

interface Carried extends Pick<Duel, "round" | "hits" | "suddenDeath" | "cheated"> {
  readonly bottom: Standing;
  readonly top: Standing;
}

const STANDING: v.GenericSchema<Standing> = v.object({
  score: COUNT,
  lives: v.pipe(COUNT, v.minValue(1), v.maxValue(10_000)),
  livesLost: COUNT,
});

function standingOf({ score, lives, livesLost }: Ship): Standing {
  return { score, lives, livesLost };
}

/** Each round is a stage. */
export const roundStages: Stages<Duel, Carried> = {
  idOf: ({ round }: Duel): string => `round-${round}`,
  titleOf: ({ round }: Duel): string => `Round ${round}`,

  carry({ round, hits, suddenDeath, cheated, ships }: Duel): Carried {
    return { round, hits, suddenDeath, cheated, bottom: standingOf(ships[0]), top: standingOf(ships[1]) };
  },

  schema: v.object({
    round: COUNT,
    hits: COUNT,
    suddenDeath: v.boolean(),
    cheated: v.boolean(),
    bottom: STANDING,
    top: STANDING,
  }),

  restart(duel: Duel, { carried: { bottom, top, ...match } }: StageStart<Carried>): void {
    Object.assign(duel, match);
    Object.assign(duel.ships[0], bottom);
    Object.assign(duel.ships[1], top);
    startRound(duel);
  },
};
