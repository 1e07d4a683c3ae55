import { leastBy } from "#engine/model/least-by";
import { placedCircles, sweepCircle } from "#engine/physics/collider";
import { compass } from "#engine/physics/trig";
import { clamp, distance, length, type Vector } from "#engine/physics/vector";
import { isInView } from "../model/camera";
import { shipDrift } from "../model/hazards/hazards";
import { HULL_RADIUS } from "../model/player/ship";
import { topSpeedOf } from "../model/player/stats";
import { landingSpot, rechargeTicks } from "../model/player/teleport";
import type { Run } from "../model/run";
import { type Course, type Danger, dangerOf, HORIZON, narrowTo } from "./danger";
import type { Perception } from "./perception";

/** What a pixel nearer the goal is worth beside a risk of 1, and what it costs to fly into a rock or a wall. */
const PIXEL_WORTH = 0.0005;
const BUMP_COST = 0.25;
/** The goal is judged from where a course leads in this many ticks. */
const STRIDE_TICKS = 12;

/** The tilts of the stick that the pilot weighs up, and the teleports. */
const TILTS: readonly Vector[] = [{ x: 0, y: 0 }, ...compass(8, 0.2), ...compass(12, 0.5), ...compass(12, 1)];
const JUMPS: readonly Vector[] = [...compass(8, 55), ...compass(12, 105), ...compass(12, 160)];

export interface Manoeuvre extends Danger {
  readonly tilt: Vector;
}

/** The tilt that best trades safety against getting to the goal. */
export function bestManoeuvre(run: Run, perception: Perception, goal: Vector): Manoeuvre {
  const { x, y } = run.ship;
  const speed = topSpeedOf(run.ship);
  const drift = shipDrift(run);
  const range = (speed + length(drift.x, drift.y)) * HORIZON;
  const near = narrowTo(perception, run.ship, range);
  const ticksToBump = bumpTimer(run, range);

  const manoeuvres = TILTS.map((tilt) => {
    const course = { x, y, vx: tilt.x * speed + drift.x, vy: tilt.y * speed + drift.y };
    const danger = dangerOf(near, run.fight ? alongWalls(run, course) : course);
    const away = distance({ x: x + course.vx * STRIDE_TICKS, y: y + course.vy * STRIDE_TICKS }, goal);
    const bump = ticksToBump(course.vx, course.vy);
    return {
      ...danger,
      tilt,
      cost: danger.risk + away * PIXEL_WORTH + BUMP_COST * Math.max(0, 3 / (1 + bump) - 0.2),
    };
  });
  return cheapest(manoeuvres);
}

/** A wall is no way out: a course that soon meets one goes on only along it. */
function alongWalls({ space }: Run, { x, y, vx, vy }: Course): Course {
  const limit = (at: number, speed: number, size: number): number =>
    clamp(speed, (HULL_RADIUS - at) / STRIDE_TICKS, (size - HULL_RADIUS - at) / STRIDE_TICKS);
  return { x, y, vx: limit(x, vx, space.width), vy: limit(y, vy, space.height) };
}

/** The spot on the screen that is safest to teleport to, until the next teleport is ready. */
export function safestSpot(run: Run, perception: Perception, goal: Vector): Vector {
  const { ship } = run;
  const spots = JUMPS.map(({ x, y }) => landingSpot(run, { x: ship.x + x, y: ship.y + y }));

  return cheapest(
    [ship, ...spots.filter((spot) => isInView(run, spot))].map(({ x, y }) => {
      const { risk } = dangerOf(perception, { x, y, vx: 0, vy: 0 }, rechargeTicks(ship));
      return { x, y, cost: risk + distance({ x, y }, goal) * PIXEL_WORTH };
    }),
  );
}

/** Nothing will hit a ship that lands there before it has had time to move. */
export function isSafeToLand(run: Run, perception: Perception, spot: Vector): boolean {
  return dangerOf(perception, { ...landingSpot(run, spot), vx: 0, vy: 0 }).ticksToHit > HORIZON;
}

/** Returns a function that tells how many ticks a velocity can be held before a solid or an edge stops it. */
function bumpTimer({ ship, space }: Run, range: number): (vx: number, vy: number) => number {
  const { x, y } = ship;
  const rocks = space.solids.near({ x, y, radius: range }).flatMap(placedCircles);
  const toEdge = (at: number, speed: number, size: number): number =>
    Math.abs(speed) < 0.01
      ? Number.POSITIVE_INFINITY
      : ((speed > 0 ? size - HULL_RADIUS : HULL_RADIUS) - at) / speed;

  return (vx: number, vy: number): number => {
    // Slimmer than the hull, so that a rock already touched does not seem to block every way out.
    const path = { x, y, dx: vx * HORIZON, dy: vy * HORIZON, radius: HULL_RADIUS - 1 };
    const toRocks = rocks.map((rock) => sweepCircle(path, rock.x, rock.y, rock.radius) * HORIZON);
    return Math.min(toEdge(x, vx, space.width), toEdge(y, vy, space.height), ...toRocks);
  };
}

function cheapest<Option extends { readonly cost: number }>(options: readonly Option[]): Option {
  return leastBy(options, ({ cost }) => cost);
}
