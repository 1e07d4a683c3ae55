import { moveTo } from "#engine/model/motion";
import { emit } from "#engine/model/world";
import type { Body, Shape } from "#engine/physics/collider";
import { wrap } from "#engine/physics/vector";
import type { RunEvent } from "../events";
import type { Thing } from "../level";
import type { Run } from "../run";

/** A thing that is awake. */
export interface Actor extends Body {
  readonly thing: Thing;
  /** How far it moved in the last tick. */
  vx: number;
  vy: number;
  facing: number;
  /** Ticks into what it is doing, for things that answer to the astronaut and not to the level's clock. */
  timer: number;
  /** For things that wait to be set off. */
  mode: "resting" | "winding" | "moving" | "spent";
  /** Whether a touch counts now: a fire is lit, a platform holds, a laser burns. */
  isActive: boolean;
  isGone: boolean;
}

/** How one kind of thing behaves. */
export interface ThingKind {
  /** Around its foot. Without one, it is never touched. */
  readonly shape?: Shape;
  act?(actor: Actor, run: Run): void;
  touch?(actor: Actor, run: Run): void;
}

/** Things attack, and are heard, only from this near in pixels: on the stage. */
const SIGHT = 290;

export function isInSight(actor: Actor, { astronaut }: Run): boolean {
  return Math.abs(actor.x - astronaut.x) < SIGHT && Math.abs(actor.y - astronaut.y) < SIGHT / 1.5;
}

export function emitInSight(run: Run, type: RunEvent, actor: Actor): void {
  if (isInSight(actor, run)) emit(run, type, actor);
}

/** The ticks into a cycle that the level's clock keeps, so a thing is on the beat whenever it wakes. */
export function beatOf({ thing }: Actor, { clock, firstBeat }: Run, period: number): number {
  return wrap(firstBeat + clock - thing.delay, period);
}

/** Puts the actor at a fraction of its way from home to the far end of its travel. */
export function travelTo(actor: Actor, fraction: number): void {
  const { x, y, dx, dy } = actor.thing;
  moveTo(actor, { x: x + dx * fraction, y: y + dy * fraction });
  actor.facing = Math.sign(actor.vx) || actor.facing;
}

/** To the end of its range and back, at so many pixels a tick. */
export function patrol(actor: Actor, run: Run, speed: number): void {
  const oneWay = Math.max(1, Math.abs(actor.thing.dx) / speed);
  travelTo(actor, 1 - Math.abs(beatOf(actor, run, 2 * oneWay) / oneWay - 1));
}
