export interface Vector {
  x: number;
  y: number;
}

export interface Box extends Vector {
  width: number;
  height: number;
}

export const ORIGIN: Readonly<Vector> = { x: 0, y: 0 };

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Vector, b: Vector): number {
  return length(a.x - b.x, a.y - b.y);
}

/** An order for `sort`. */
export function nearestFirst(to: Vector): (a: Vector, b: Vector) => number {
  return (a: Vector, b: Vector): number => distance(a, to) - distance(b, to);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

/** Moves `value` towards `target` by at most `step`, and never past it. */
export function approach(value: number, target: number, step: number): number {
  return value < target ? Math.min(value + step, target) : Math.max(value - step, target);
}

/** Like `%`, but never negative. */
export function wrap(value: number, period: number): number {
  return value - Math.floor(value / period) * period;
}

export function contains(box: Box, x: number, y: number): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

/** The wider of the gaps across and down. Negative if the boxes overlap. */
export function gapBetween(a: Box, b: Box): number {
  return Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
}

/** How many steps one of `count` evenly spaced things stands from the middle of their row or fan. */
export function fromMiddle(index: number, count: number): number {
  return index - (count - 1) / 2;
}
