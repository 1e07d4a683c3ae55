import { dither } from "#engine/art/bitmap";
import { clouds, noise } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";
import { TURN } from "#engine/physics/trig";

const HAZE = 200;
const RIFT = 92;
const RIFT_ARMS = 5;
/** As a fraction of its radius. */
const RIFT_THROAT = 0.2;
const RIFT_FRAMES = 10;

/** The cloud of a world's own colour that it lies in. */
function haze(ramp: string, seed: number): Sheet {
  return sheet(HAZE, HAZE, 1, (bitmap) => {
    bitmap.ellipse(HAZE / 2, HAZE / 2, HAZE / 2, HAZE / 2, (x, y, u, v) => {
      const thickness = 1 - Math.hypot(u, v);
      return dither(ramp, thickness * (2.2 * clouds(x / 46, y / 30, seed) + 0.15), x, y, 0.7);
    });
  });
}

/** A level's button on the path, with room for one letter. */
function badge(radius: number, rim: string, face: string): Sheet {
  const middle = radius + 1;
  return sheet(2 * middle, 2 * middle, 1, (bitmap) => {
    bitmap.ball(middle, middle, radius, radius, rim);
    bitmap.ellipse(middle, middle, radius - 2, radius - 2, (x, y, u, v) =>
      dither(face, 0.5 + (u + v) * 0.4, x, y),
    );
    bitmap.outline();
  });
}

export const sheets: Sheets = {
  "haze-lunar": haze(".1A2B", 3),
  "haze-mars": haze(".KLMN", 8),
  "haze-europa": haze(".EFGH", 14),
  "haze-rift": haze(".RSTU", 21),

  rift: sheet(RIFT, RIFT, RIFT_FRAMES, (bitmap, frame) => {
    bitmap.ellipse(RIFT / 2, RIFT / 2, RIFT / 2, RIFT / 2, (x, y, u, v) => {
      const reach = Math.hypot(u, v);
      if (reach < RIFT_THROAT) return LETTER.black;

      const turn = frame / RIFT_FRAMES + noise(x / 6, y / 6) * 0.3;
      const arm = Math.sin(RIFT_ARMS * Math.atan2(v, u) + 15 * Math.log(reach) + turn * TURN);
      const heat = (1 - reach) / (1 - RIFT_THROAT);
      return dither(".Ustuuq7", heat * (0.5 + 0.45 * heat + 0.26 * arm), x, y, 0.5);
    });
  }),

  shut: badge(8.5, RAMP.darkIron, "11"),
  open: badge(8.5, "fggh", "ve"),
  cleared: badge(8.5, "bccd", "Fa"),
  "shut-boss": badge(10.5, RAMP.darkIron, "11"),
  "open-boss": badge(10.5, "fggh", "ve"),
  "cleared-boss": badge(10.5, "bccd", "Fa"),
};
