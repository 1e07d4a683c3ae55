import type { Examiner, Failure } from "#engine/bot/examiner";
import { CANNON_ROW } from "../model/field";
import type { Invaders } from "../model/state";
import { countAliens } from "../model/wave";

export function invadersExaminer(): Examiner<Invaders> {
  return {
    progress: ({ aliens, wave }: Invaders): number => 1 - aliens.length / Math.max(1, countAliens(wave)),

    failure({ aliens, wave, cannons, report }: Invaders, isOutOfTime: boolean): Failure {
      const left =
        aliens.length > 0
          ? `with ${aliens.length} of ${countAliens(wave)} aliens left`
          : `against the ${wave.mothership}`;
      const at = { x: cannons[0].x, y: CANNON_ROW };
      return isOutOfTime
        ? { kind: "out-of-time", cause: `ran out of time ${left}`, at }
        : {
            kind: "died",
            cause: `died ${left}: ${report.hasLanded ? "they landed" : "its last cannon was hit"}`,
            at,
          };
    },
  };
}
