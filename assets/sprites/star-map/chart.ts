import { dither } from "#engine/art/bitmap";
import { clouds, noise } from "#engine/art/noise";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";
import { vortex } from "#engine/art/vortex";

const HAZE = 200;
const RIFT = 92;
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
  "haze-lunar": haze(".A2B3", 3),
  "haze-mars": haze(".KLMN", 8),
  "haze-europa": haze(".EFGH", 14),
  "haze-rift": haze(".RSTU", 21),

  rift: sheet(RIFT, RIFT, RIFT_FRAMES, (bitmap, frame) => {
    bitmap.ellipse(RIFT / 2, RIFT / 2, RIFT / 2, RIFT / 2, (x, y, u, v) => {
      const fade = Math.min(1, (1 - Math.hypot(u, v)) * 3);
      const light = vortex(u, v, frame / RIFT_FRAMES + noise(x / 8, y / 8) * 0.14) + 0.12;
      return dither(".STstuuq7", light * fade, x, y, 0.5);
    });
  }),

  shut: badge(8.5, "2345", "11"),
  open: badge(8.5, "fggh", "ve"),
  cleared: badge(8.5, "bccd", "Fa"),
  "shut-boss": badge(10.5, "2345", "11"),
  "open-boss": badge(10.5, "fggh", "ve"),
  "cleared-boss": badge(10.5, "bccd", "Fa"),
};
