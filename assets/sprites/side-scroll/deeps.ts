// What lies at the bottom of a pit.

import { dither } from "#engine/art/bitmap";
import { noise } from "#engine/art/noise";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";
import { TURN } from "#engine/physics/trig";

const FRAMES = 16;
/** The pixels by which the swell rolls with each frame. It repeats after all of them. */
const ROLL = 4;

/** One tile of a swell that rolls to the left. `ramp` runs from the depths to the crest. */
function swell(ramp: string): Sheet {
  return sheet(16, 16, FRAMES, (bitmap, frame) => {
    bitmap.fill((x, y) => {
      const along = (x / ROLL + frame) / FRAMES;
      const depth = y - 3 - 1.6 * Math.sin(2 * TURN * along) - Math.sin(3 * TURN * along);
      const eddy = noise(along * 8, y / 2.5, 1, 8) - 0.5;
      return depth < 0
        ? undefined
        : dither(ramp, depth < 1.3 ? 1 : 0.75 - depth / 20 + eddy * 0.6, x, y, 0.3);
    });
  });
}

export const sheets: Sheets = { lava: swell("vmnrfg"), brine: swell("01EmGno"), plasma: swell("Rsmnop") };
