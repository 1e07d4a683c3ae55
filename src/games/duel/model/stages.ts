import * as v from "valibot";
import { COUNT, type StageStart, type Stages } from "#engine/model/stage";
import { startMatch } from "./matches";
import { startRound } from "./rounds";
import type { Duel, MatchRecord, Ship } from "./state";

type Standing = Pick<Ship, "score" | "lives" | "livesLost">;

interface Carried extends Pick<Duel, "round" | "hits" | "suddenDeath" | "cheated"> {
  readonly bottom: Standing;
  readonly top: Standing;
  /** The finished matches of a set. */
  readonly records?: MatchRecord[];
}

const STANDING: v.GenericSchema<Standing> = v.object({
  score: COUNT,
  lives: v.pipe(COUNT, v.minValue(1), v.maxValue(10_000)),
  livesLost: COUNT,
});

const RECORD: v.GenericSchema<unknown, MatchRecord> = v.object({
  winner: v.picklist([0, 1]),
  points: v.pipe(v.tuple([COUNT, COUNT]), v.readonly()),
  livesLost: v.pipe(v.tuple([COUNT, COUNT]), v.readonly()),
  hits: COUNT,
});

function standingOf({ score, lives, livesLost }: Ship): Standing {
  return { score, lives, livesLost };
}

/** Each round is a stage. */
export const roundStages: Stages<Duel, Carried> = {
  idOf: ({ round, set }: Duel): string => (set ? `match-${set.match + 1}-round-${round}` : `round-${round}`),
  titleOf: ({ round, set }: Duel): string =>
    set ? `Match ${set.match + 1}, round ${round}` : `Round ${round}`,

  carry({ round, hits, suddenDeath, cheated, ships, set }: Duel): Carried {
    // Parsing makes a copy.
    const records = set && { records: v.parse(v.array(RECORD), set.records) };
    return {
      round,
      hits,
      suddenDeath,
      cheated,
      bottom: standingOf(ships[0]),
      top: standingOf(ships[1]),
      ...records,
    };
  },

  schema: v.object({
    round: COUNT,
    hits: COUNT,
    suddenDeath: v.boolean(),
    cheated: v.boolean(),
    bottom: STANDING,
    top: STANDING,
    records: v.optional(v.array(RECORD)),
  }),

  restart(duel: Duel, { carried: { bottom, top, records = [], ...match } }: StageStart<Carried>): void {
    if (duel.set) Object.assign(duel.set, { records, match: records.length });
    startMatch(duel);
    Object.assign(duel, match);
    Object.assign(duel.ships[0], bottom);
    Object.assign(duel.ships[1], top);
    startRound(duel);
  },
};
