import type { Body } from "#engine/physics/collider";
import type { Vector } from "#engine/physics/vector";
import { BODY } from "../terrain";

export const FULL_HEALTH = 100;
/** How far the middle of the body is above the feet, in pixels. */
const WAIST = 11;

export const EFFECTS = ["shield", "boost", "brittle", "sludge"] as const;
export type Effect = (typeof EFFECTS)[number];

/** (x, y) is the point between the feet. Speeds are in pixels a tick, and times are the ticks left. */
export interface Astronaut extends Body {
  vx: number;
  vy: number;
  /** Where the feet were before this tick. */
  lastX: number;
  lastY: number;
  facing: number;
  isGrounded: boolean;
  isOnIce: boolean;
  /** Where the feet last stood. */
  footingX: number;
  footingY: number;
  /** Pixels run, which set the pace of the legs. */
  stride: number;

  ledgeGrace: number;
  jumpBuffer: number;
  hasAirJump: boolean;
  /** Thrown upwards by something else, so letting go of jump does not cut the rise short. */
  isThrown: boolean;
  /** Above 0 after a jump and below after a landing, fading to 0. */
  stretch: number;

  /** From 0 to 1. */
  stamina: number;
  isSprinting: boolean;
  isWinded: boolean;
  rollBuffer: number;
  rollTimer: number;
  rollRestTimer: number;

  /** The jetpack's ticks of thrust: those left, and those of a full tank. */
  fuel: number;
  tank: number;
  isThrusting: boolean;

  health: number;
  stunTimer: number;
  safeTimer: number;
  readonly effects: Record<Effect, number>;
}

export function createAstronaut({ x, y }: Vector): Astronaut {
  return {
    x,
    y,
    shape: BODY,
    vx: 0,
    vy: 0,
    lastX: x,
    lastY: y,
    facing: 1,
    isGrounded: false,
    isOnIce: false,
    footingX: x,
    footingY: y,
    stride: 0,
    ledgeGrace: 0,
    jumpBuffer: 0,
    hasAirJump: true,
    isThrown: false,
    stretch: 0,
    stamina: 1,
    isSprinting: false,
    isWinded: false,
    rollBuffer: 0,
    rollTimer: 0,
    rollRestTimer: 0,
    fuel: 0,
    tank: 0,
    isThrusting: false,
    health: FULL_HEALTH,
    stunTimer: 0,
    safeTimer: 0,
    effects: { shield: 0, boost: 0, brittle: 0, sludge: 0 },
  };
}

export function middleOf({ x, y }: Astronaut): Vector {
  return { x, y: y - WAIST };
}

/** Sets the astronaut down somewhere else, at rest. */
export function setDown(astronaut: Astronaut, { x, y }: Vector): void {
  Object.assign(astronaut, { x, y, lastX: x, lastY: y, footingX: x, footingY: y, vx: 0, vy: 0 });
}
