import { seconds } from "#engine/model/units";
import type { Vector } from "#engine/physics/vector";
import { moveAstronaut, RUN_SPEED, SPRINT_SPEED } from "../model/astronaut/movement";
import type { Level } from "../model/level";
import { bottomOf, nearestFreeSpot } from "../model/terrain";
import { wakeThings } from "../model/things/things";
import { stillRun } from "./still-run";

const LONGEST_FLIGHT: number = seconds(4);

export const JUMPS = ["jump", "double jump", "sprinting double jump"] as const;
export type Jump = (typeof JUMPS)[number];

/** The feet, tick by tick, in a full jump with a run-up. The game's own rules move them, so it is exact. */
export function jumpArc(level: Level, foot: Vector, jump: Jump, way: 1 | -1): Vector[] {
  const run = stillRun({ ...level, start: nearestFreeSpot(level, foot) });
  const { astronaut } = run;
  const sprints = jump === "sprinting double jump";
  const points = [{ x: astronaut.x, y: astronaut.y }];
  astronaut.vx = way * (sprints ? SPRINT_SPEED : RUN_SPEED);
  astronaut.facing = way;

  for (let tick = 0; tick < LONGEST_FLIGHT && astronaut.y < bottomOf(level); tick++) {
    const jumpsAgain = jump !== "jump" && astronaut.hasAirJump && astronaut.vy >= 0;
    moveAstronaut(run, {
      steer: way,
      startsJump: tick === 0 || jumpsAgain,
      holdsJump: true,
      sprints,
      startsRoll: false,
    });
    wakeThings(run);
    points.push({ x: astronaut.x, y: astronaut.y });
    if (astronaut.isGrounded) break;
  }
  return points;
}
