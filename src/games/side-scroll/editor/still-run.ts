import { createWorld } from "#engine/model/world";
import { startRun } from "../model/campaign";
import type { Level } from "../model/level";
import type { Run } from "../model/run";

/** A game that never ticks, for the sprites and the movement rules to work on. */
export function stillRun(level: Level): Run {
  const world = createWorld({
    mode: "",
    difficulty: "classic",
    seed: "1",
    level: "own",
    options: { singleLevel: true },
  });
  const run = startRun(world, new Map([["own", level]]));
  run.astronaut.isGrounded = true;
  return run;
}
