// Where the serpent's body lies behind its head. Only the head can hurt.

import { sin } from "#engine/physics/trig";
import { clamp, type Vector } from "#engine/physics/vector";
import { depthOf, HEADINGS, pointAt } from "../course";
import type { Run } from "../run";
import type { Serpent } from "./serpent";

export const SEGMENTS = 24;

// In pixels.
const NECK = 38;
const SPACING = 20;
const SWAY = 20;

/** How far a segment is behind the head, in pixels. */
export function behindHead(segment: number): number {
  return NECK + segment * SPACING;
}

/** The point of its body so many pixels behind the head. A wave runs down it, as far as there is `room`. */
export function pointOnBody(
  serpent: Serpent,
  { level: { course }, tick }: Run,
  behind: number,
  room: (depth: number) => number = (): number => 1,
): Vector {
  const depth = depthOf(course, serpent) + serpent.feint - behind;
  const sway = SWAY * clamp(behind / (4 * SPACING), 0.15, 1) * room(depth);
  return pointAt(course, depth, serpent[HEADINGS[course].across] + sway * sin(tick / 13 - behind / 42));
}
