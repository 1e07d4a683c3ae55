import { STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import { clamp, type Vector } from "#engine/physics/vector";
import type { Astronaut } from "./astronaut/astronaut";
import { middleOfArena } from "./bosses/boss";
import type { Course } from "./course";
import type { Level } from "./level";
import type { Run } from "./run";
import { bottomOf, floorBelow } from "./terrain";
import { TILE_SIZE } from "./tiles";

/** Where on the stage the astronaut stands at rest, in pixels: with the most room on the side that comes next. */
const RESTS: Readonly<Record<Course, Vector>> = {
  right: { x: 280, y: 232 },
  up: { x: 320, y: 232 },
  down: { x: 320, y: 160 },
  winding: { x: 320, y: 216 },
};
/** The camera leads by this many ticks of running. */
const LOOK_AHEAD = 34;
/** A jump moves the camera only once it is this high on the stage. */
const HIGHEST = 96;
/** A climb or a flight must show more of what is above. */
const HIGHEST_CLIMBING = 150;
/** To show the ground so far ahead with a margin under it, the astronaut may stand as high as `top`. */
const LOOK_DOWN = { ahead: [32, 80, 128, 176], margin: 40, top: 160 } as const;
/** An arena's floor is this far down the stage. */
const ARENA_FLOOR = 304;
/** The fractions of the way to its goal that the camera covers each tick. */
const EASE: Vector = { x: 0.06, y: 0.08 };
const FALLING_EASE = 0.2;

/** The camera's y when the map's bottom is at the bottom of the stage. */
export function lowestCamera(level: Level): number {
  return bottomOf(level) - STAGE_HEIGHT;
}

export function moveCamera(run: Run): void {
  const { camera } = run;
  const goal = goalOf(run);
  const rest = RESTS[run.level.course];

  camera.vx = (goal.x - camera.x) * EASE.x;
  camera.vy = (goal.y - camera.y) * (run.astronaut.y - camera.y > rest.y + TILE_SIZE ? FALLING_EASE : EASE.y);
  camera.x += camera.vx;
  camera.y += camera.vy;
}

export function cutCamera(run: Run): void {
  run.camera = { ...goalOf(run), vx: 0, vy: 0 };
}

function goalOf({ astronaut, level, boss }: Run): Vector {
  const climbs = level.course === "up" || level.course === "winding" || astronaut.fuel > 0;
  const goal = boss
    ? { x: middleOfArena(boss.arena) - STAGE_WIDTH / 2, y: boss.arena.floor - ARENA_FLOOR }
    : {
        x: astronaut.x + astronaut.vx * LOOK_AHEAD - RESTS[level.course].x,
        y: Math.min(levelWithGround(level, astronaut), astronaut.y - (climbs ? HIGHEST_CLIMBING : HIGHEST)),
      };

  return {
    x: clamp(goal.x, 0, level.map.width * TILE_SIZE - STAGE_WIDTH),
    y: Math.min(level.inside ? Math.max(0, goal.y) : goal.y, lowestCamera(level)),
  };
}

/** Follows the last footing, so that jumps leave it still, and dips before a drop, so that none is blind. */
function levelWithGround(level: Level, { x, y, footingY }: Astronaut): number {
  const feet = Math.max(footingY, y);
  const rest = feet - RESTS[level.course].y;
  if (level.course !== "right") return rest;

  const floors = LOOK_DOWN.ahead.map((ahead) => floorBelow(level, { x: x + ahead, y: feet - 1 }));
  const lowest = Math.max(feet, ...floors.filter((floor) => floor < bottomOf(level)));
  return clamp(lowest + LOOK_DOWN.margin - STAGE_HEIGHT, rest, feet - LOOK_DOWN.top);
}
