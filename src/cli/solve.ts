import type { Difficulty } from "#engine/model/setup";
import type { Game } from "#games/game";
import { solveLevel, type Verdict } from "#games/solver";

const MS_BETWEEN_REPORTS = 2000;

/** Lets the autopilot try one level. If that takes long, it says on standard error how far it has come. */
export function solve(game: Game, level: unknown, difficulty: Difficulty): Verdict {
  const solver = solveLevel(game, level, difficulty);
  let reportedAt = performance.now();

  for (;;) {
    const step = solver.next();
    if (step.done) return step.value;
    if (performance.now() - reportedAt < MS_BETWEEN_REPORTS) continue;

    reportedAt = performance.now();
    console.error(`The autopilot is playing: ${Math.floor(100 * step.value.fraction)}% of the way`);
  }
}
