// The ways in which a formation moves, besides the steps of its march.

import { cos, sin } from "#engine/physics/trig";
import { clamp, ORIGIN, type Vector } from "#engine/physics/vector";
import { COLUMN_WIDTH, LEFT_WALL, MIDDLE, ROW_HEIGHT } from "../field";
import type { Block } from "./march";

/** Those that a wave may have. */
export const MOVEMENT_NAMES = ["march", "ripple", "weave", "breathe", "orbit", "wheel"] as const;

export type MovementName = (typeof MOVEMENT_NAMES)[number] | "moored";

interface Movement {
  /** What the block does at each step: it marches from wall to wall, sinks a little where it is, or stays. */
  readonly gait: "march" | "sink" | "stay";
  /** How much further than its columns it reaches to each side, in pixels. */
  readonly margin?: number;
  /** Its columns do not stay one above the other. */
  readonly mixesColumns?: boolean;
  /** How far a place is from where it would be in a still block, after so many ticks. */
  offset(slot: Vector, block: Block, age: number): Vector;
}

const WEAVE = 24;
/** How much flatter than wide a circle of places is. */
const FLATTENING: number = ROW_HEIGHT / COLUMN_WIDTH;

export const MOVEMENTS: Readonly<Record<MovementName, Movement>> = {
  march: { gait: "march", offset: (): Vector => ORIGIN },
  ripple: { gait: "march", offset: ripple },
  weave: { gait: "march", margin: WEAVE, mixesColumns: true, offset: weave },
  breathe: { gait: "sink", offset: breathe },
  orbit: { gait: "sink", offset: orbit },
  wheel: { gait: "sink", mixesColumns: true, offset: wheel },
  // For what a mothership lets out.
  moored: { gait: "stay", offset: orbit },
};

/** Where a place of the block is. With `age`, where it would be then if the block took no step. */
export function homeOf(slot: Vector, block: Block, age: number = block.age): Vector {
  const { x, y } = MOVEMENTS[block.movement].offset(slot, block, age);
  return { x: block.x + slot.x + x, y: block.y + slot.y + y };
}

/** The distance of the furthest of these places from the block's middle, were rows as far apart as columns. */
export function radiusOf(slots: readonly Vector[], middle: Vector): number {
  const squares = slots.map(({ x, y }) => {
    const [across, down] = [x - middle.x, (y - middle.y) / FLATTENING];
    return across * across + down * down;
  });
  return Math.sqrt(Math.max(1, ...squares));
}

/** Between the block's side and the wall. */
function roomBeside({ middle }: Block): number {
  return MIDDLE - LEFT_WALL - COLUMN_WIDTH / 2 - middle.x;
}

/** A swell runs along the columns. */
function ripple(slot: Vector, _block: Block, age: number): Vector {
  return { x: 0, y: 12 * (1 + sin(age * 0.06 - slot.x * 0.022)) };
}

/** Each row slides against the next. */
function weave(slot: Vector, _block: Block, age: number): Vector {
  return { x: (slot.y % (2 * ROW_HEIGHT) === 0 ? WEAVE : -WEAVE) * sin(age * 0.03), y: 0 };
}

/** The columns spread out and close up. */
function breathe(slot: Vector, block: Block, age: number): Vector {
  const widest = Math.min(0.8, roomBeside(block) / Math.max(1, block.middle.x));
  return { x: ((slot.x - block.middle.x) * widest * (1 - cos(age * 0.022))) / 2, y: 0 };
}

/** The whole block flies a figure of eight. */
function orbit(_slot: Vector, block: Block, age: number): Vector {
  return { x: Math.min(130, roomBeside(block)) * sin(age * 0.012), y: 14 * sin(age * 0.024) };
}

/** The block turns about its middle, flattened so that it stays about as tall as it was drawn. */
function wheel(slot: Vector, { middle, radius }: Block, age: number): Vector {
  const [x, y] = [slot.x - middle.x, slot.y - middle.y];
  const [across, down] = [cos(age * 0.009), sin(age * 0.009)];
  const flattening = clamp(middle.y / radius, 0.1, FLATTENING);

  return {
    x: x * across - (y / FLATTENING) * down - x,
    y: (x * down + (y / FLATTENING) * across) * flattening - y,
  };
}
