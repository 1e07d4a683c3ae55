// After the last life of a run: a fresh set of lives at the checkpoint, unranked.

import { difficultyRules } from "./difficulty";
import { respawn } from "./level-state";
import type { Run } from "./run";

export function canGoOn({ phase, options }: Run): boolean {
  return phase === "lost" && !options.singleLevel;
}

export function goOn(run: Run): void {
  // An option, because every stage start keeps those.
  run.options.hasGoneOn = true;
  run.unranked ??= "You went on after your last life";
  run.lives = difficultyRules(run).lives;
  respawn(run);
}
