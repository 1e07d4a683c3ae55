// Teeth of the Gale: lights that the wind has bearded with sideways icicles.

import { type Bitmap, dither } from "#engine/art/bitmap";
import { hash } from "#engine/art/noise";
import { CLEAR, LETTER } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { shadePolygon } from "#engine/art/shapes";
import { type Sheets, sheet } from "#engine/art/sheet";

/** Draws icicles out to the right of all that is painted between two rows. */
function paintRime(bitmap: Bitmap, top: number, bottom: number, longest: number): void {
  for (let y = top; y < bottom; y++) {
    let edge = bitmap.width;
    while (edge > 0 && bitmap.get(edge, y) === CLEAR) edge--;
    const length =
      longest * (0.2 + 0.8 * hash(Math.floor(y / 5), 3) ** 2) * (1 - Math.abs((y % 5) - 2) / 2.6);
    for (let out = -3; out < length; out++)
      bitmap.set(edge + out, y + (out * out) / 420, dither(RAMP.teal, 1.1 - (y % 5) / 4.5, out, y));
  }
}

function paintLantern(bitmap: Bitmap, middle: number, top: number, half: number, frame: number): void {
  const [left, right, floor] = [middle - half, middle + half, top + 1.5 * half];
  bitmap.rect(left, top, 2 * half, 1.5 * half, (x, y) =>
    (x - left) % 7 === 0
      ? LETTER.night2
      : dither("OPQh", 1 + frame * 0.2 - Math.hypot(x - middle, y - top - 0.75 * half) / half, x, y),
  );
  shadePolygon(bitmap, [left - 3, top, middle, top - half, right + 3, top], RAMP.timber, { round: 3 });
  shadePolygon(
    bitmap,
    [left - 7, floor, right + 7, floor, right + 2, floor + 6, left - 2, floor + 6],
    "2BC4",
  );
}

export const sheets: Sheets = {
  lighthouse: sheet(152, 192, 2, (bitmap, frame) => {
    bitmap.rect(46, 44, 60, 140, (x, y) => {
      const across = (x - 75.5) / (12 + y / 13);
      if (Math.abs(across) > 1) return undefined;
      const isRed = (y + 10 * across) % 48 < 24;
      return dither(
        isRed ? RAMP.timber : "BC4D5",
        0.9 - 0.6 * Math.abs(across + 0.4) - (y % 8 ? 0 : 0.15),
        x,
        y,
        0.5,
      );
    });
    for (const y of [72, 116]) bitmap.rect(71, y, 5, 9, LETTER.ember7);
    bitmap.ellipse(74, 176, 7, 18, LETTER.night1);
    shadePolygon(bitmap, [38, 192, 46, 178, 106, 178, 114, 192], "2BC4");
    paintLantern(bitmap, 76, 20, 14, frame);
    bitmap.outline();
    paintRime(bitmap, 44, 176, 50);
    bitmap.rect(0, 8, 152, 46, (x, y) => {
      const out = frame ? x - 90 : 61 - x;
      const isInBeam = out > 0 && Math.abs(y - 30) < 5 + out / 4;
      return isInBeam && dither("01", 0.6 - out / 105, x, y) === "1" ? LETTER.ember7 : undefined;
    });
  }),

  "storm-beacon": sheet(64, 88, 2, (bitmap, frame) => {
    shadePolygon(bitmap, [20, 88, 28, 24, 36, 24, 44, 88], RAMP.timber);
    paintLantern(bitmap, 32, 10, 7, frame);
    paintRime(bitmap, 28, 80, 22);
  }),
};
