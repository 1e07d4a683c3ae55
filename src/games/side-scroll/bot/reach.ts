// How high and how far the autopilot supposes that it can get from a spot. It errs on the hopeful side.

import type { Vector } from "#engine/physics/vector";
import {
  AIR_JUMP_SPEED,
  GRAVITY,
  gravityAt,
  JET,
  JUMP_SPEED,
  SPRINT_SPEED,
} from "../model/astronaut/movement";
import { covers, type Level, type Thing } from "../model/level";
import { TILE_SIZE } from "../model/tiles";
import type { Spot } from "./nav-graph";

/** All in tiles. */
export interface Reach {
  readonly highest: number;
  readonly longest: number;
  /** What a sprinting jump covers, one way, if it must rise so far and then may drop so far. */
  across(way: number, rise: number, drop: number): number;
}

/** Tiles that the body's width and the grace after a ledge add to a jump. */
const LEDGE_SLACK = 1.5;
/** Fractions of a double jump's height: an air jump alone, and one from the top of a bounce. */
const SHARE = { airJump: 0.4, bounce: 0.87 } as const;
const LONGEST = { jump: 24, flight: 44 } as const;
/** Level flight burns fuel for about half of the time. */
const FLIGHT_PER_THRUST = 2;
/** A field or a wind this near a spot, in pixels, helps its jumps. */
const NEAR: number = 3 * TILE_SIZE;

export function reachFrom(spot: Spot, level: Level, winds: readonly Thing[]): Reach {
  const { launcher } = spot;
  const around: Vector[] = [-NEAR, 0, NEAR].map((side) => ({ x: spot.x + side, y: spot.y - TILE_SIZE }));
  const pull = GRAVITY * Math.min(...around.map((point) => gravityAt(level, point)));
  const jumpHeight = (JUMP_SPEED * JUMP_SPEED + AIR_JUMP_SPEED * AIR_JUMP_SPEED) / (2 * pull) / TILE_SIZE;
  const airTime = (2 * (JUMP_SPEED + AIR_JUMP_SPEED)) / pull;
  const wind = winds.find((thing) => covers(thing, spot, NEAR))?.power ?? 0;
  const fuel = launcher?.name === "jetpack" ? launcher.period : 0;
  const highest = highestFrom(spot, jumpHeight) + (fuel * JET.speed) / TILE_SIZE;
  const isHelped = launcher !== undefined || wind !== 0 || pull < GRAVITY * level.gravity;

  return {
    highest,
    longest: isHelped ? LONGEST.flight : LONGEST.jump,
    across(way: number, rise: number, drop: number): number {
      const spare = Math.min(highest - rise + drop, 2 * jumpHeight) / jumpHeight;
      const flight = FLIGHT_PER_THRUST * fuel * (1 - rise / highest);
      const lift = launcher?.name === "spring" ? Math.sqrt((2 * launcher.height) / pull) : 0;
      const ticks = airTime * (0.5 + 0.5 * Math.sqrt(spare)) + flight + lift;
      return LEDGE_SLACK + ((SPRINT_SPEED + Math.max(0, way * wind)) * ticks) / TILE_SIZE;
    },
  };
}

function highestFrom({ launcher, springboard, y }: Spot, jumpHeight: number): number {
  if (!launcher || launcher.name === "jetpack") return jumpHeight * (springboard ? SHARE.bounce : 1);
  return (y - launcher.y + launcher.height) / TILE_SIZE + jumpHeight * SHARE.airJump;
}
