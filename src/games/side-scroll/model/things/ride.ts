// A long platform that sets off when it is boarded, and follows a path.

import { nearestTo } from "#engine/model/least-by";
import { moveTo } from "#engine/model/motion";
import { perSecond } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { approach, distance, lerp, type Vector } from "#engine/physics/vector";
import type { Thing } from "../level";
import type { Run } from "../run";
import { isRockAt } from "../terrain";
import { TILE_SIZE } from "../tiles";
import type { Actor } from "./actor";

// In pixels, beyond the ride's own end.
/** A corner this near the lit checkpoint is where the ride waits. */
const STATION_REACH: number = 8 * TILE_SIZE;
/** It comes back for an astronaut who stands this far behind it: under way, and at its end. */
const LEFT_BEHIND = { moving: 20 * TILE_SIZE, spent: 3 * TILE_SIZE } as const;

const RETURN_SPEED: number = perSecond(18 * TILE_SIZE);

/** Its timer counts the ticks along its path. It is "winding" from being missed until it is boarded again. */
export function driveRide(ride: Actor, run: Run, isBoarded: boolean): void {
  const { thing } = ride;
  const { astronaut } = run;
  const station = stationOf(thing, run.checkpoint);

  if (ride.mode === "moving" || ride.mode === "spent") {
    const isFar = distance(astronaut, ride) > thing.width / 2 + LEFT_BEHIND[ride.mode];
    const isBehind = distance(astronaut, station) < distance(ride, station);
    if (astronaut.isGrounded && isFar && isBehind) ride.mode = "winding";
  } else if (isBoarded) {
    ride.mode = "moving";
    emit(run, "ride", ride);
  }

  if (ride.mode === "resting") {
    Object.assign(ride, station, { vx: 0, vy: 0, timer: lengthTo(thing, station) / thing.power });
    return;
  }
  if (ride.mode === "winding") {
    ride.timer = approach(ride.timer, lengthToBerth(thing, run) / thing.power, RETURN_SPEED / thing.power);
    moveTo(ride, pointOn(thing, ride.timer * thing.power));
    return;
  }
  const point = pointOn(thing, ++ride.timer * thing.power);
  moveTo(ride, point);
  if (ride.mode === "spent" || point !== thing.path.at(-1)) return;
  ride.mode = "spent";
  emit(run, "ride-ends", ride);
}

/** So that a life which starts halfway along still has its ride. */
function stationOf({ path, width }: Thing, checkpoint: Vector | null): Vector {
  const corner = checkpoint && nearestTo(checkpoint, path.slice(0, -1));
  return corner && distance(corner, checkpoint) < width / 2 + STATION_REACH ? corner : (path[0] as Vector);
}

/** How far along its path it is nearest to the astronaut's footing, with no part of it in rock. */
function lengthToBerth(ride: Thing, { astronaut, level }: Run): number {
  const footing = { x: astronaut.footingX, y: astronaut.footingY };
  const isClear = ({ x, y }: Vector): boolean =>
    [1 - ride.width / 2, 0, ride.width / 2 - 1].every((across) => !isRockAt(level, x + across, y));
  let berth = { length: 0, gap: Infinity };
  let passed = 0;

  for (const [from, to] of legsOf(ride)) {
    const length = distance(from, to);
    for (let along = 0; along < length; along += TILE_SIZE) {
      const point = between(from, to, along / length);
      const gap = distance(point, footing);
      if (gap < berth.gap && isClear(point)) berth = { length: passed + along, gap };
    }
    passed += length;
  }
  return berth.length;
}

export function legsOf({ path }: Thing): [from: Vector, to: Vector][] {
  return path.slice(1).map((to, index) => [path[index] as Vector, to]);
}

function lengthTo(ride: Thing, corner: Vector): number {
  return legsOf(ride)
    .slice(0, ride.path.indexOf(corner))
    .reduce((sum, [from, to]) => sum + distance(from, to), 0);
}

function between(from: Vector, to: Vector, fraction: number): Vector {
  return { x: lerp(from.x, to.x, fraction), y: lerp(from.y, to.y, fraction) };
}

function pointOn(ride: Thing, travelled: number): Vector {
  let left = travelled;
  for (const [from, to] of legsOf(ride)) {
    const length = distance(from, to);
    if (left < length) return between(from, to, left / length);
    left -= length;
  }
  return ride.path.at(-1) as Vector;
}
