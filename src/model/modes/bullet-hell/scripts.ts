import { byDifficulty } from "../../setup";
import type { Attack, Pattern } from "./attack";
import type { Fight } from "./boss-fight";
import { Emitter } from "./emitter";
import type { Run } from "./run";

/** A pattern under way, and the ticks until its next step. */
export interface Script {
  readonly pattern: Pattern;
  wait: number;
}

export function startScript(run: Run, fight: Fight, attack: Attack): void {
  fight.scripts.push({ pattern: repeat(run, fight, attack), wait: 0 });
}

/** An attack is edited while it runs, so one that throws only falls silent, and the HUD says why. */
export function runScripts(run: Run, fight: Fight): void {
  try {
    // A script started by another joins the list, and so runs in the same tick.
    for (const script of fight.scripts) if (--script.wait <= 0) resume(script);
    fight.scripts = fight.scripts.filter(({ wait }) => wait > 0);
  } catch (error) {
    fight.scripts = [];
    fight.fault = String(error);
    run.unranked ??= "An attack's script failed";
  }
}

function resume(script: Script): void {
  const step = script.pattern.next();
  script.wait = step.done ? 0 : Math.max(1, step.value);
}

function* repeat(run: Run, fight: Fight, attack: Attack): Pattern {
  const emitter = new Emitter(run, fight);
  for (;;) {
    yield* attack.pattern(emitter, byDifficulty(run.setup.difficulty));
    yield 1;
  }
}
