// A rocket that never left its pad. A landmark keeps to muted tones, since it is neither solid nor harmful.

import { dither } from "#engine/art/bitmap";
import { LETTER } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { mirrored, shadePolygon } from "#engine/art/shapes";
import { type Sheets, sheet } from "#engine/art/sheet";

export const sheets: Sheets = {
  gantry: sheet(104, 176, 2, (bitmap, frame) => {
    bitmap.rect(10, 14, 20, 156, (x, y) => {
      const isBrace = y % 20 < 2 || Math.abs(Math.abs((y % 40) - 20) + 10 - x) < 1.5;
      return x < 12 || x > 27 ? LETTER.ember5 : isBrace ? LETTER.ember4 : undefined;
    });
    for (const y of [48, 88, 128])
      bitmap.rect(30, y, 26, 4, (_, row) => (row === y ? LETTER.night4 : LETTER.night3));

    const fin = [54, 120, 40, 150, 40, 168, 54, 156];
    for (const corners of [fin, mirrored(fin, 68)]) shadePolygon(bitmap, corners, RAMP.timber, { round: 3 });
    bitmap.rect(52, 4, 32, 158, (x, y) => {
      const half = 15 * Math.sqrt(Math.min(1, (y - 4) / 44));
      if (Math.abs(x - 67.5) > half) return undefined;
      const light = 1 - Math.abs(x - 68 + half / 2) / (1.6 * half + 1) - (y % 28 === 0 ? 0.4 : 0);
      return dither(y < 26 || (y > 98 && y < 108) ? RAMP.timber : RAMP.stone, light, x, y, 0.5);
    });
    bitmap.ellipse(67, 62, 7, 7, LETTER.night2);
    bitmap.ball(67, 62, 5, 5, RAMP.teal);
    shadePolygon(bitmap, [1, 176, 6, 167, 98, 167, 103, 176], "2C4D", { round: 3 });
    bitmap.outline();
    bitmap.rect(18, 10, 4, 3, frame ? LETTER.amber : LETTER.amberDeep);
  }),
};
