import type { Examiner, Failure } from "#engine/bot/examiner";
import type { Run } from "../model/run";

export function bulletHellExaminer(): Examiner<Run> {
  return {
    /** The hunt is the first half, and the boss the second. */
    progress({ hunt, fight }: Run): number {
      if (hunt) return Math.min(1, hunt.kills / Math.max(1, hunt.quota)) / 2;
      return fight ? 0.5 + fight.index / fight.attacks.length / 2 : 0;
    },

    failure({ hunt, fight, ship: { x, y } }: Run, isOutOfTime: boolean): Failure {
      const where = hunt
        ? `at ${hunt.kills} of ${hunt.quota} kills`
        : `in the boss's attack "${fight?.attacks[fight.index]?.title}"`;
      return isOutOfTime
        ? { kind: "out-of-time", cause: `ran out of time ${where}`, at: { x, y } }
        : { kind: "died", cause: `died ${where}: its ship was shot down`, at: { x, y } };
    },
  };
}
