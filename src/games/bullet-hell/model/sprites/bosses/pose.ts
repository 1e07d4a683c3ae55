import type { Sprite } from "#engine/model/sprites";
import { angleTo, pointAlong, polar } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";

/** What a boss's parts need to know to strike a pose. */
export interface Pose extends Vector {
  readonly time: number;
  /** The point that its eyes follow. */
  readonly watching: Vector;
  /** The frame of its face: 1 while it charges an attack or dies, else 0. */
  readonly anger: number;
  /** How many of its attacks are over. It looks more damaged after each. */
  readonly damage: number;
  /** From -1, facing left, to 1. */
  readonly facing: number;
  /** Each runs from 0 to 1: as it arrives, and as it dies. */
  readonly arrival: number;
  readonly fall: number;
}

export type Add = (sheet: string, x: number, y: number, style?: Partial<Sprite>) => void;

/** How one boss looks. */
export interface Figure {
  /** Adds its parts, back to front. */
  assemble(add: Add, pose: Pose): void;
  /** From its centre: one more shows after each attack. */
  readonly cracks: readonly Vector[];
}

export const SIDES: readonly number[] = [-1, 1];

/** Clear of the face of any boss that is round. */
export const RIM_CRACKS: readonly Vector[] = [
  { x: 27, y: -22 },
  { x: -30, y: 12 },
  { x: -17, y: -29 },
  { x: 29, y: 13 },
  { x: 6, y: -31 },
];
const HAT_LOST = 5;

/** The hat slips further with each attack, and is gone for the last. */
export function addHat(add: Add, sheet: string, { x, y }: Vector, damage: number): void {
  if (damage < HAT_LOST) add(sheet, x + 2.5 * damage, y + damage / 2, { rotation: 0.07 * damage });
}

/** `travel` is how far the pupil can move from the middle of its eye. */
export function addPupil(add: Add, sheet: string, pose: Pose, eye: Vector, travel: Vector): void {
  const x = pose.x + eye.x;
  const y = pose.y + eye.y;
  const gaze = polar(angleTo({ x, y }, pose.watching), 1);
  add(sheet, x + gaze.x * travel.x, y + gaze.y * travel.y, { frame: pose.anger });
}

export function addCracks(add: Add, pose: Pose, cracks: readonly Vector[]): void {
  for (const [frame, { x, y }] of cracks.slice(0, pose.damage).entries())
    add("bullet-hell/cracks", pose.x + x, pose.y + y, { frame });
}

/** Adds a part that points right, so that its left end lies at a joint. `reach` is from there to its centre. */
export function addLimb(
  add: Add,
  sheet: string,
  joint: Vector,
  angle: number,
  reach: number,
  style?: Partial<Sprite>,
): void {
  const { x, y } = pointAlong(joint, angle, reach);
  add(sheet, x, y, { rotation: angle, ...style });
}
