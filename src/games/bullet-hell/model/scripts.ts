import { byDifficulty } from "#engine/model/setup";
import type { Vector } from "#engine/physics/vector";
import type { AttackScript, Pattern } from "./attack";
import { Emitter } from "./emitter";
import type { Run } from "./run";

/** A pattern under way, and the ticks until its next step. */
interface Script {
  readonly pattern: Pattern;
  wait: number;
}

/** A boss or a fort, as far as its script can tell. */
export interface Gunner extends Vector {
  /** Where it is gliding to. */
  post: Vector;
  /** In pixels a tick: the top speed of that glide, if it is not the usual one. */
  pace?: number;
  /** While it runs, the gunner shows its charge-up. */
  chargeTimer: number;
}

/** A gunner, and the scripts that it is running. */
export interface Barrage {
  readonly gunner: Gunner;
  scripts: Script[];
  /** What a script threw, if one did. */
  error: string | null;
}

export function startScript(run: Run, barrage: Barrage, pattern: AttackScript["pattern"]): void {
  barrage.scripts.push({ pattern: repeat(run, barrage, pattern), wait: 0 });
}

/** An attack is edited while it runs, so one that throws only falls silent, and the HUD says why. */
export function runScripts(run: Run, barrage: Barrage): void {
  try {
    // A script started by another joins the list, and so runs in the same tick.
    for (const script of barrage.scripts) if (--script.wait <= 0) resume(script);
    barrage.scripts = barrage.scripts.filter(({ wait }) => wait > 0);
  } catch (error) {
    barrage.scripts = [];
    barrage.error = String(error);
    run.unranked ??= "An attack's script failed";
  }
}

function resume(script: Script): void {
  const step = script.pattern.next();
  script.wait = step.done ? 0 : Math.max(1, step.value);
}

function* repeat(run: Run, barrage: Barrage, pattern: AttackScript["pattern"]): Pattern {
  const emitter = new Emitter(run, barrage);
  for (;;) {
    yield* pattern(emitter, byDifficulty(run.setup.difficulty));
    yield 1;
  }
}
