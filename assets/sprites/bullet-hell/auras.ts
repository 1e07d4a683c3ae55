import { dither } from "../../../src/art/bitmap";
import { type Sheets, sheet } from "../../../src/art/sheet";
import { TURN } from "../../../src/physics/trig";

const SHIELD_FRAMES = 8;

export const sheets: Sheets = {
  halo: sheet(52, 52, 1, (bitmap) => {
    bitmap.ellipse(26, 26, 26, 26, (x, y, u, v) => dither(".ab", 1.25 * (1 - Math.hypot(u, v)), x, y));
  }),

  /** A thin bubble with two glints that run round it. */
  shield: sheet(40, 40, SHIELD_FRAMES, (bitmap, frame) => {
    bitmap.ellipse(20, 20, 19.5, 19.5, (x, y, u, v) => {
      const glint = Math.cos(2 * Math.atan2(v, u) - (frame * TURN) / SHIELD_FRAMES);
      return Math.hypot(u, v) > 0.92 ? dither("bccd", 0.5 + 0.5 * glint, x, y, 0) : undefined;
    });
  }),
};
