// How a hit shows on a sprite, the same in every game.

import { isOffBeat } from "./units";

/** Whatever is hit shows white for this long. */
export const FLASH_TICKS = 3;

const BLINK_TICKS = 4;

/** The alpha of a player who is safe for so many more ticks. */
export function blinkAlpha(safeTimer: number, faintest = 0.35): number {
  return isOffBeat(safeTimer, BLINK_TICKS) ? faintest : 1;
}
