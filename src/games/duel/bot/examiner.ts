import type { Examiner, Failure } from "#engine/bot/examiner";
import type { Duel } from "../model/state";

export function duelExaminer(): Examiner<Duel> {
  return {
    progress: ({ ships, level }: Duel): number =>
      Math.max(...ships.map(({ livesLost }) => livesLost)) / level.lives,

    /** Either side may win, so only a match that never ends is a failure. */
    failure: ({ round, ships: [{ x, y }] }: Duel): Failure => ({
      kind: "out-of-time",
      cause: `ran out of time in round ${round}: neither side could hit the other`,
      at: { x, y },
    }),
  };
}
