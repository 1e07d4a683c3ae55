// A river winds along each border between two QUIDs, and runs the other way from its neighbours.

import { perSecond } from "#engine/model/units";
import { cos, sin, TURN } from "#engine/physics/trig";
import { clamp, distance, type Vector } from "#engine/physics/vector";
import { type Plan, QUID_HEIGHT, QUID_WIDTH } from "../sector/sector-plan";

export const CURRENT_SPEED: number = perSecond(90);
/** In pixels: from a river's middle to its bank, how far it strays from its border, and the length of a bend. */
export const RIVER = { halfWidth: 54, meander: 44, wavelength: 880 } as const;
/** In pixels: the fringe in which a river gathers its speed. */
const FRINGE = 20;
/** In pixels from the start: all is still within the first, and at full strength beyond the second. */
const CALM = { within: 210, until: 300 } as const;

export interface River {
  /** Which border it follows, counted from the map's edge. */
  readonly border: number;
  /** In pixels, between borders. */
  readonly spacing: number;
}

/** Where a river's middle lies across the map, so far along it. */
export function middleOf({ border, spacing }: River, along: number): number {
  return border * spacing + RIVER.meander * sin(phaseOf(border, along));
}

/** 1 for a river that runs right or down, and -1 for one that runs back. */
export function wayOf({ border }: River): number {
  return border % 2 === 0 ? 1 : -1;
}

/** From 0 around the start, where a player is finding the keys, to 1. */
export function strengthAt({ start }: Plan, point: Vector): number {
  return clamp((distance(start, point) - CALM.within) / (CALM.until - CALM.within), 0, 1);
}

export function currentAt(plan: Plan, point: Vector): Vector {
  const level = flowOfNearest(point.x, point.y, QUID_HEIGHT, plan.table.rows);
  const upright = flowOfNearest(point.y, point.x, QUID_WIDTH, plan.table.columns);
  const speed = CURRENT_SPEED * strengthAt(plan, point);
  return { x: (level.along + upright.across) * speed, y: (level.across + upright.along) * speed };
}

function flowOfNearest(
  along: number,
  across: number,
  spacing: number,
  quids: number,
): { along: number; across: number } {
  const river = { border: clamp(Math.round(across / spacing), 1, quids - 1), spacing };
  const depth = RIVER.halfWidth - Math.abs(across - middleOf(river, along));
  const flow = wayOf(river) * clamp(depth / FRINGE, 0, 1);
  const slope = (RIVER.meander * TURN * cos(phaseOf(river.border, along))) / RIVER.wavelength;
  return { along: flow, across: flow * slope };
}

function phaseOf(border: number, along: number): number {
  return (along * TURN) / RIVER.wavelength + 2 * border;
}
