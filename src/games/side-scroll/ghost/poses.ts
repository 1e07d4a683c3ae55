// Between the astronaut and a ghost's samples.

import type { Sprite } from "#engine/model/sprites";
import type { Sighting } from "#games/ghost";
import type { PathPoint } from "#games/ghost-path";
import { RUN_SPEED, SPRINT_SPEED } from "../model/astronaut/movement";
import { lapName } from "../model/campaign";
import type { Run } from "../model/run";
import { astronautSprite, HALF_HEIGHT, PIXELS_PER_RUN_FRAME } from "../model/sprites/astronaut";
import { ASTRONAUT_SHEETS, type AstronautPose } from "../model/sprites/astronaut-sheets";
import { isLit } from "../model/things/landmarks";

/**
 * A stored pose is twice the place in this list, plus one if it faces left, so the list may only grow. The
 * path's speed tells apart the poses that share a place.
 */
const STANCES: readonly (readonly AstronautPose[])[] = [
  ["idle", "run", "sprint"],
  ["jump", "fall"],
  ["roll"],
  ["hurt", "death"],
];

/** In pixels a tick. */
const SLOWEST_RUN = 0.3;

export function sight(run: Run): Sighting {
  const { astronaut, level, clock, milestones } = run;
  const name = lapName(run);
  const { sheet } = astronautSprite(run);
  const stance = STANCES.findIndex((poses) => poses.some((pose) => ASTRONAUT_SHEETS[pose].includes(sheet)));

  return {
    level: name,
    ticks: clock,
    isFinished: milestones.some(({ id, ticks }) => id === name && ticks !== undefined),
    checkpoints: level.checkpoints.filter((post) => isLit(post, run)).length,
    x: astronaut.x,
    y: astronaut.y,
    pose: 2 * stance + Number(astronaut.facing < 0),
  };
}

export function ghostSprite(point: PathPoint, time: number): Omit<Sprite, "layer"> {
  const facing = point.pose % 2 === 0 ? 1 : -1;
  const [pose, frame] = frameOf(point, facing, time);
  return { sheet: ASTRONAUT_SHEETS[pose][0], x: point.x, y: point.y - HALF_HEIGHT, frame, scaleX: facing };
}

function frameOf({ pose, x, vx, vy }: PathPoint, facing: number, time: number): [AstronautPose, number] {
  const [stance = "idle"] = STANCES[pose >> 1] ?? [];
  if (stance === "jump") return [vy < 0 ? "jump" : "fall", time / 6];
  if (stance !== "idle") return [stance, time / 3];
  if (Math.abs(vx) < SLOWEST_RUN) return ["idle", time / 10];

  const isSprinting = Math.abs(vx) > (RUN_SPEED + SPRINT_SPEED) / 2;
  return [isSprinting ? "sprint" : "run", (x * facing) / PIXELS_PER_RUN_FRAME];
}
