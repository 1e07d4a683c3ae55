// The fields that a ship's weapons hold round it.

import { dither } from "#engine/art/bitmap";
import { glowing } from "#engine/art/glow";
import { LETTER } from "#engine/art/palette";
import { type Sheets, sheet } from "#engine/art/sheet";
import { TURN } from "#engine/physics/trig";
import { length } from "#engine/physics/vector";

const FRAMES = 4;

const phaseOf = (frame: number): number => (frame * TURN) / FRAMES;

export const sheets: Sheets = {
  "black-hole": sheet(72, 72, FRAMES, (bitmap, frame) => {
    bitmap.ellipse(36, 36, 36, 36, (x, y, u, v) => {
      const out = length(u, v);
      if (out < 0.36) return out < 0.3 ? LETTER.black : LETTER.white;
      const arms = Math.sin(3 * Math.atan2(v, u) + 11 * out + phaseOf(frame));
      return dither(".abcdh", (1.25 - 1.2 * out) * (0.75 + 0.45 * arms), x, y);
    });
  }),

  /** The Shrike's bomb: a ring of flame, clear in the middle. */
  wildfire: glowing(
    sheet(124, 124, FRAMES, (bitmap, frame) => {
      bitmap.ellipse(62, 62, 62, 62, (x, y, u, v) => {
        const angle = Math.atan2(v, u);
        const tongues =
          0.06 * Math.sin(13 * angle + phaseOf(frame)) + 0.04 * Math.sin(7 * angle - phaseOf(frame));
        const edge = 0.9 + tongues - length(u, v);
        return edge < 0 ? undefined : dither(".bcd7", 1 - edge * 4, x, y);
      });
    }),
    "cyan",
    72,
  ),

  /** A Comet's. It points right. */
  "bow-shock": glowing(
    sheet(64, 56, FRAMES, (bitmap, frame) => {
      bitmap.ellipse(26, 28, 36, 27, (x, y, u, v) => {
        const ripple = 0.12 * Math.sin(14 * u + phaseOf(frame));
        return dither(".bcdh7", (1 - (1 - length(u, v)) * 4) * Math.max(0, 0.45 + 0.6 * u + ripple), x, y);
      });
    }),
    "cyan",
    32,
  ),
};
