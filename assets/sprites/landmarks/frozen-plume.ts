// The Great Plume: a geyser that froze as it blew, and the spires that its spray built.

import { type Bitmap, dither } from "#engine/art/bitmap";
import { glowing } from "#engine/art/glow";
import { hash, noise } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { shadePolygon, turned } from "#engine/art/shapes";
import { type Sheets, sheet } from "#engine/art/sheet";

/** A six-sided crystal that grows from the bitmap's foot. */
function paintSpire(bitmap: Bitmap, root: number, height: number, lean: number): void {
  const [foot, half] = [bitmap.height + 3, 3 + height / 14];
  const shoulder = foot - height + 2 * half;
  const upright = [
    root - half,
    foot,
    root - half,
    shoulder,
    root,
    foot - height,
    root + half,
    shoulder,
    root + half,
    foot,
  ];
  shadePolygon(bitmap, turned(upright, lean, root, foot), "GHXJ", {
    round: 2,
    edge: LETTER.ocean1,
    texture: (x: number, y: number): number => (x < root + Math.tan(lean) * (foot - y) ? 0.15 : -0.3),
  });
}

/** A fall of spray on both sides of the stem, hung with icicles. */
function paintTier(bitmap: Bitmap, top: number, reach: number): void {
  const middle = bitmap.width / 2;
  for (let x = middle - reach; x < middle + reach; x++) {
    const out = Math.abs(x - middle) / reach;
    const crest = top + reach * 1.25 * (out - 0.45) ** 2;
    const icicle = hash(Math.floor(x / 4), top) * (1 - Math.abs((x % 4) - 1.5) / 2) * reach * 0.55 * out;
    const depth = 5 + 11 * (1 - out) + icicle;
    bitmap.rect(x, crest, 1, depth, (_, y) => {
      if (y < crest + 1) return LETTER.steelLight;
      const light = y < crest + 5 ? 1 : 0.85 - (x % 4) * 0.13 - (x > middle ? 0.1 : 0);
      return dither(RAMP.ice, light, x, y);
    });
  }
}

export const sheets: Sheets = {
  "frozen-plume": glowing(
    sheet(176, 200, 2, (bitmap, frame) => {
      bitmap.rect(40, 14, 96, 186, (x, y) => {
        const across = (x - 88) / (5 + y / 20 + 32 * (y / 200) ** 7);
        if (Math.abs(across) > 1) return undefined;
        const flute = noise(across * 5 + 9, y / 36);
        return dither(Math.abs(across) < 0.3 ? "HXj" : RAMP.ice, 0.25 + 0.6 * flute - 0.25 * across, x, y);
      });
      paintTier(bitmap, 88, 84);
      paintTier(bitmap, 44, 60);
      paintTier(bitmap, 8, 36);
      for (const side of [-1, 1]) {
        paintSpire(bitmap, 88 + side * 30, 50 + side * 6, side * 0.4);
        paintSpire(bitmap, 88 + side * 44, 30 - side * 4, side * 0.75);
      }
      bitmap.outline(LETTER.ocean1);
      bitmap.fill((x, y) =>
        bitmap.get(x, y) === LETTER.ocean6 && hash(x, y, frame) > 0.985 ? LETTER.cyanLight : undefined,
      );
    }),
    "green",
    72,
  ),

  "ice-spires": sheet(72, 64, 1, (bitmap) => {
    paintSpire(bitmap, 36, 64, 0.08);
    paintSpire(bitmap, 27, 42, -0.4);
    paintSpire(bitmap, 46, 34, 0.55);
  }),
};
