import { cos, sin } from "./trig";
import { length, type Vector } from "./vector";

export interface Circle extends Vector {
  radius: number;
}

/** Circles around a body's position. `reach` bounds them all, at any rotation. */
export interface Shape {
  readonly circles: readonly Circle[];
  readonly reach: number;
}

export interface Body extends Vector {
  shape: Shape;
  rotation?: number;
}

/** A circle that stands at (x, y) and is about to move by (dx, dy). */
export interface Sweep extends Circle {
  dx: number;
  dy: number;
}

/** What a sweep returns when it touches nothing: later than any contact, so `Math.min` finds the first. */
export const MISS: number = Number.POSITIVE_INFINITY;

export function compound(...circles: readonly (readonly [x: number, y: number, radius: number])[]): Shape {
  return {
    circles: circles.map(([x, y, radius]) => ({ x, y, radius })),
    reach: Math.max(...circles.map(([x, y, radius]) => length(x, y) + radius)),
  };
}

export function disc(radius: number): Shape {
  return compound([0, 0, radius]);
}

/** The body's circles where they stand in the world. */
export function placedCircles(body: Body): Circle[] {
  return circlesOf([body]);
}

export function circlesOf(bodies: readonly Body[]): Circle[] {
  const circles: Circle[] = [];

  for (const { x: atX, y: atY, rotation, shape } of bodies) {
    const cosine = rotation ? cos(rotation) : 1;
    const sine = rotation ? sin(rotation) : 0;
    for (const { x, y, radius } of shape.circles)
      circles.push({ x: atX + x * cosine - y * sine, y: atY + x * sine + y * cosine, radius });
  }
  return circles;
}

export function isWithin(a: Vector, b: Vector, range: number): boolean {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy < range * range;
}

export function touchesCircle(body: Body, circle: Circle): boolean {
  return (
    isWithin(body, circle, body.shape.reach + circle.radius) &&
    placedCircles(body).some((own) => isWithin(own, circle, own.radius + circle.radius))
  );
}

export function touches(a: Body, b: Body): boolean {
  return (
    isWithin(a, b, a.shape.reach + b.shape.reach) && placedCircles(b).some((own) => touchesCircle(a, own))
  );
}

/** The fraction of the move, from 0 to 1, at which the sweep first touches a still circle; else `MISS`. */
export function sweepCircle(sweep: Sweep, x: number, y: number, radius: number): number {
  const offsetX = sweep.x - x;
  const offsetY = sweep.y - y;
  const range = sweep.radius + radius;
  const clearance = offsetX * offsetX + offsetY * offsetY - range * range;
  if (clearance < 0) return 0;

  const closing = -(offsetX * sweep.dx + offsetY * sweep.dy);
  if (closing <= 0) return MISS;

  const speedSquared = sweep.dx * sweep.dx + sweep.dy * sweep.dy;
  const discriminant = closing * closing - speedSquared * clearance;
  if (discriminant <= 0) return MISS;

  const fraction = (closing - Math.sqrt(discriminant)) / speedSquared;
  return fraction <= 1 ? fraction : MISS;
}

/** The fraction of the move at which the sweep first touches the body; else `MISS`. */
export function sweepBody(sweep: Sweep, body: Body): number {
  if (sweepCircle(sweep, body.x, body.y, body.shape.reach) === MISS) return MISS;

  let first = MISS;
  for (const { x, y, radius } of placedCircles(body)) {
    first = Math.min(first, sweepCircle(sweep, x, y, radius));
  }
  return first;
}

/** Whatever a sweep touches first, and after what fraction of its move. */
export interface Hit<Item> {
  readonly item: Item;
  readonly fraction: number;
}

/**
 * The first of the items to be touched, given the fraction at which each is. Of equals, the earlier in the
 * list.
 */
export function firstHit<Item>(items: readonly Item[], fractionOf: (item: Item) => number): Hit<Item> | null {
  let first: Hit<Item> | null = null;
  for (const item of items) {
    const fraction = fractionOf(item);
    if (fraction < (first?.fraction ?? MISS)) first = { item, fraction };
  }
  return first;
}

/** The fraction of their moves at which two moving circles first touch; else `MISS`. */
export function sweepPair(a: Sweep, b: Sweep): number {
  const relative = { x: a.x, y: a.y, dx: a.dx - b.dx, dy: a.dy - b.dy, radius: a.radius };
  return sweepCircle(relative, b.x, b.y, b.radius);
}

/** Where the sweep's circle stands after this fraction of its move. */
export function along(sweep: Sweep, fraction: number): Circle {
  return { x: sweep.x + sweep.dx * fraction, y: sweep.y + sweep.dy * fraction, radius: sweep.radius };
}
