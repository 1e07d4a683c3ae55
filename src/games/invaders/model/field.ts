// Where things stand on the stage, in pixels.

import { STAGE_WIDTH } from "#engine/model/units";

export const LEFT_WALL = 24;
export const RIGHT_WALL: number = STAGE_WIDTH - LEFT_WALL;
export const MIDDLE: number = STAGE_WIDTH / 2;

export const ROOF = 4;
export const UFO_LANE = 22;
export const BUNKER_TOP = 268;
export const CANNON_ROW = 322;
export const FLOOR = 332;

export const COLUMN_WIDTH = 32;
export const ROW_HEIGHT = 22;

/** An enemy that reaches below this line has landed. */
export const LANDING_LINE: number = CANNON_ROW - 7;
