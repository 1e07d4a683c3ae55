// Which way a level leads. The serpent, the checkpoints, the camera and the progress line all follow it.

import { QUARTER_TURN } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";

export const COURSES = ["right", "up", "down", "winding"] as const;
export type Course = (typeof COURSES)[number];

interface Heading {
  readonly axis: "x" | "y";
  readonly across: "x" | "y";
  readonly sign: 1 | -1;
  /** In radians. */
  readonly angle: number;
}

const RIGHT: Heading = { axis: "x", across: "y", sign: 1, angle: 0 };

/** A winding level has no one way, so a serpent there comes from the left. */
export const HEADINGS: Readonly<Record<Course, Heading>> = {
  right: RIGHT,
  up: { axis: "y", across: "x", sign: -1, angle: -QUARTER_TURN },
  down: { axis: "y", across: "x", sign: 1, angle: QUARTER_TURN },
  winding: RIGHT,
};

/** How far along the course a point lies, in pixels. */
export function depthOf(course: Course, point: Vector): number {
  const { axis, sign } = HEADINGS[course];
  return sign * point[axis];
}

/** The point so far along the course, and at a place across it. */
export function pointAt(course: Course, depth: number, across: number): Vector {
  const { axis, sign } = HEADINGS[course];
  return axis === "x" ? { x: depth, y: across } : { x: across, y: sign * depth };
}
