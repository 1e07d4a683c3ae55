import { byDifficulty } from "#engine/model/setup";
import { perSecond, seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { placedCircles } from "#engine/physics/collider";
import { degrees, polar } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import { viewOf } from "../camera";
import { isFort } from "../enemies/enemy-kinds";
import { hurtShip } from "../player/damage";
import { strike } from "../player/strikes";
import type { Run } from "../run";
import type { Hunt } from "../sector/hunt";
import type { Solid, Space } from "../sector/space";
import { isRacing } from "../sites/relay";

export const FLARE_WARNING: number = seconds(3);
export const FLARE_SPEED: number = perSecond(520);
/** In pixels: half the depth of the wall of fire, and how far behind a rock's middle its shadow reaches. */
export const FLARE_HALF_DEPTH = 9;
export const SHADOW_LENGTH = 135;
/** The fraction of its width that a shadow has lost by its end. */
const TAPER = 0.6;
/** In pixels: the wall starts this far before the ship, and dies this far past it. Both are off the screen. */
const RUN_UP = 440;
const SCORCH_DAMAGE = 5;
/** The sun is always to the left, but each flare leans another way. */
const BEARINGS: readonly number[] = [0, 24, -16, 10, -28].map(degrees);

export interface Flare {
  /** The way that it travels, of length 1. */
  readonly way: Vector;
  /** Ticks of warning left. */
  warning: number;
  /** How far along its way the wall has come, once the warning is over. */
  front: number;
}

/** The sun's state. */
export interface Sun {
  flare: Flare | null;
  /** Ticks since the last flare, and how many there have been. */
  quiet: number;
  count: number;
}

/** A tapering strip behind a rock, measured along a flare's way and across it. */
export interface Shadow {
  readonly from: number;
  readonly middle: number;
  readonly halfWidth: number;
}

export function alongOf({ way }: Flare, { x, y }: Vector): number {
  return x * way.x + y * way.y;
}

export function acrossOf({ way }: Flare, { x, y }: Vector): number {
  return y * way.x - x * way.y;
}

export function pointOf({ way }: Flare, along: number, across: number): Vector {
  return { x: along * way.x - across * way.y, y: along * way.y + across * way.x };
}

export function shadowOf(flare: Flare, solid: Solid): Shadow {
  const circles = placedCircles(solid);
  const left = Math.min(...circles.map((circle) => acrossOf(flare, circle) - circle.radius));
  const right = Math.max(...circles.map((circle) => acrossOf(flare, circle) + circle.radius));
  return { from: alongOf(flare, solid), middle: (left + right) / 2, halfWidth: (right - left) / 2 };
}

export function halfWidthAt({ from, halfWidth }: Shadow, along: number): number {
  return halfWidth * (1 - (TAPER * (along - from)) / SHADOW_LENGTH);
}

export function isInShadow(shadow: Shadow, along: number, across: number): boolean {
  const { from, middle } = shadow;
  return (
    along >= from && along <= from + SHADOW_LENGTH && Math.abs(across - middle) <= halfWidthAt(shadow, along)
  );
}

export function isSheltered({ solids }: Space, flare: Flare, point: Vector): boolean {
  return solids
    .near({ x: point.x, y: point.y, radius: SHADOW_LENGTH })
    .some((solid) => isInShadow(shadowOf(flare, solid), alongOf(flare, point), acrossOf(flare, point)));
}

/** The sun waits for a relay race to end, since nobody could keep to its clock and take shelter too. */
export function updateFlares(run: Run, { sun, plan }: Hunt): void {
  const { flare } = sun;
  if (!flare) {
    if (!plan.sites.some(isRacing)) sun.quiet++;
    if (sun.quiet >= seconds(byDifficulty(run.setup.difficulty)(18, 14, 12, 10))) warn(run, sun);
  } else if (flare.warning > 0) {
    flare.front = alongOf(flare, run.ship) - RUN_UP;
    if (--flare.warning === 0) emit(run, "flare-broke", run.ship);
  } else {
    sweep(run, flare);
    if (flare.front > alongOf(flare, run.ship) + RUN_UP) sun.flare = null;
  }
}

function warn(run: Run, sun: Sun): void {
  const way = polar(BEARINGS[sun.count++ % BEARINGS.length] as number, 1);
  sun.flare = { way, warning: FLARE_WARNING, front: 0 };
  sun.quiet = 0;
  emit(run, "flare-warning", run.ship);
}

/** It scorches the pursuers that it catches in the open too, but a mortar is used to it. */
function sweep(run: Run, flare: Flare): void {
  const { ship, space } = run;
  const isCaught = (point: Vector, halfDepth: number): boolean =>
    Math.abs(alongOf(flare, point) - flare.front) < halfDepth && !isSheltered(space, flare, point);

  flare.front += FLARE_SPEED;
  if (isCaught(ship, FLARE_HALF_DEPTH)) hurtShip(run, { x: ship.x - flare.way.x, y: ship.y - flare.way.y });

  for (const enemy of space.enemies.within(viewOf(run.camera))) {
    const burns = enemy.isAlert && enemy.health > 0 && enemy.kind !== "mortar" && !isFort(enemy.kind);
    if (burns && isCaught(enemy, FLARE_SPEED / 2)) strike(run, enemy, SCORCH_DAMAGE);
  }
}
