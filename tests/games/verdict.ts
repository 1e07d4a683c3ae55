import { solveLevel } from "#games/solver";

export function verdictOn(game, level, onProgress = (_progress) => {}) {
  const solver = solveLevel(game, level);
  for (let step = solver.next(); ; step = solver.next()) {
    if (step.done) return step.value;
    onProgress(step.value);
  }
}
