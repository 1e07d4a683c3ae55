// Math.sin and its kin differ in their last bits between engines, which would break replays.
// These use only + - * / and sqrt, which IEEE 754 pins down, and are within 1e-8 of the true value.

import type { Vector } from "./vector";

export const TURN: number = 2 * Math.PI;
export const HALF_TURN: number = Math.PI;
export const QUARTER_TURN: number = Math.PI / 2;
/** Things placed at this step never line up. */
export const GOLDEN_ANGLE: number = HALF_TURN * (3 - Math.sqrt(5));

export function degrees(count: number): number {
  return (count * TURN) / 360;
}

/** The same direction, between -π and π. */
export function wrapAngle(angle: number): number {
  return angle - Math.round(angle / TURN) * TURN;
}

export function sin(angle: number): number {
  const wrapped = wrapAngle(angle);
  const x = Math.abs(wrapped) > QUARTER_TURN ? Math.sign(wrapped) * HALF_TURN - wrapped : wrapped;
  const xx = x * x;

  // The Taylor series to x^13, in Horner's form.
  const tail = 1 / 362880 + xx * (-1 / 39916800 + xx / 6227020800);
  return x * (1 + xx * (-1 / 6 + xx * (1 / 120 + xx * (-1 / 5040 + xx * tail))));
}

export function cos(angle: number): number {
  return sin(angle + QUARTER_TURN);
}

/** For ratios from -1 to 1. Halving the angle twice makes a short series enough. */
function atan(ratio: number): number {
  const half = ratio / (1 + Math.sqrt(1 + ratio * ratio));
  const x = half / (1 + Math.sqrt(1 + half * half));
  const xx = x * x;

  return 4 * x * (1 + xx * (-1 / 3 + xx * (1 / 5 + xx * (-1 / 7 + xx * (1 / 9 - xx / 11)))));
}

export function atan2(y: number, x: number): number {
  if (Math.abs(y) > Math.abs(x)) return Math.sign(y) * QUARTER_TURN - atan(x / y);
  if (x === 0) return 0;

  return x > 0 ? atan(y / x) : atan(y / x) + (y < 0 ? -HALF_TURN : HALF_TURN);
}

/** Angle 0 points right; angles grow clockwise, as y points down. */
export function angleTo(from: Vector, to: Vector): number {
  return atan2(to.y - from.y, to.x - from.x);
}

export function polar(angle: number, size: number): Vector {
  return { x: cos(angle) * size, y: sin(angle) * size };
}

/** The point so far from another, along an angle. */
export function pointAlong(from: Vector, angle: number, reach: number): Vector {
  return { x: from.x + cos(angle) * reach, y: from.y + sin(angle) * reach };
}

/** So many vectors of one size, evenly spaced round the circle. */
export function compass(count: number, size: number): Vector[] {
  return Array.from({ length: count }, (_, step) => polar((step * TURN) / count, size));
}
