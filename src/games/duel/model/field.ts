import type { Seat } from "#engine/model/actions";
import { STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import type { Box, Vector } from "#engine/physics/vector";

/** The middle of the stage. The HUD has the strips on either side. */
export const FIELD: Readonly<Box> = { x: 95, y: 4, width: 450, height: 352 };
export const CENTRE: Readonly<Vector> = { x: STAGE_WIDTH / 2, y: STAGE_HEIGHT / 2 };

export const BOTTOM = 0;
export const TOP = 1;

/** One thing for each seat: the bottom's, then the top's. */
export type BySeat<T> = readonly [bottom: T, top: T];

/** The direction, along y, from the middle of the field to each seat. */
export const TOWARDS: BySeat<number> = [1, -1];

export function rivalOf(seat: Seat): Seat {
  return seat === BOTTOM ? TOP : BOTTOM;
}
