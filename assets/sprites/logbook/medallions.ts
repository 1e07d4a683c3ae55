import { ballLight, dither } from "#engine/art/bitmap";
import { LETTER } from "#engine/art/palette";
import { shadePolygon } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

// A feat's badge is one of these with its emblem in the middle. The tiers differ in outline as well as in metal.

const SIZE = 40;
const MIDDLE: number = SIZE / 2;

/** `reach` gives the rim's outer radius in a direction. */
function medallion(metal: string, enamel: string, ribbon: string, reach: (angle: number) => number): Sheet {
  return sheet(SIZE, SIZE + 6, 1, (bitmap) => {
    shadePolygon(bitmap, [9, 28, 19, 32, 15, 45, 12, 41, 6, 43], ribbon);
    shadePolygon(bitmap, [31, 28, 21, 32, 25, 45, 28, 41, 34, 43], ribbon);

    bitmap.ellipse(MIDDLE, MIDDLE, MIDDLE, MIDDLE, (x, y, u, v) => {
      const radius = Math.hypot(u, v) * MIDDLE;
      if (radius > reach(Math.atan2(v, u))) return undefined;
      if (radius > 15) return dither(metal, 0.55 - (u + v) * 0.42, x, y, 0.4);
      return radius > 14 ? LETTER.black : dither(enamel, ballLight(u, v), x, y, 0.6);
    });
    bitmap.outline();
  });
}

export const sheets: Sheets = {
  bronze: medallion("wxyQ", "123", "ijk", () => 18),
  silver: medallion(
    "4567",
    "1Fa",
    "abc",
    (angle) => 17.4 / Math.cos((Math.abs(angle) % (Math.PI / 4)) - Math.PI / 8),
  ),
  gold: medallion("efgh", "Rst", "mnr", (angle) => 18 + 1.2 * Math.cos(angle * 12)),
};
