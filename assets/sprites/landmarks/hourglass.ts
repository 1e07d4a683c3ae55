// An hourglass as tall as a house, with red sand still running.

import { dither } from "#engine/art/bitmap";
import { glowing } from "#engine/art/glow";
import { hash } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { shadePolygon } from "#engine/art/shapes";
import { type Sheets, sheet } from "#engine/art/sheet";

const BRASS = "LMNOPQ";
const NECK = { x: 56, y: 92 } as const;

export const sheets: Sheets = {
  hourglass: glowing(
    sheet(112, 184, 3, (bitmap, frame) => {
      bitmap.rect(18, 26, 76, 132, (x, y) => {
        const [across, down] = [x + 0.5 - NECK.x, y - NECK.y];
        const half = 3 + 32 * Math.sin(Math.min(2, Math.abs(down) / 30)) ** 1.5;
        const side = across / half;
        if (Math.abs(side) > 1) return undefined;
        if (half - Math.abs(across) < 1.5) return side < 0 ? LETTER.ocean6 : LETTER.ocean4;
        if (Math.abs(side + 0.68) < 0.06 && Math.abs(Math.abs(down) - 40) < 15) return LETTER.ocean6;

        const isSand = down < 0 ? down > -28 - Math.abs(across) / 4 : down > 36 + Math.abs(across) * 0.6;
        if (isSand) return dither("Nwxy", 0.6 - 0.4 * side + (hash(x, y) - 0.5) * 0.25, x, y);
        if (down >= 0 && Math.abs(across) < 1.5 && (y - 2 * frame) % 6 < 4) return LETTER.rustLight;
        return dither("EFGH", 0.35 + 0.5 * side * side - 0.2 * side, x, y);
      });
      for (const x of [12, 100]) {
        bitmap.rect(x - 3, 24, 6, 136, (column, y) =>
          dither(BRASS, 0.9 - (column - x + 3) / 8 - ((y + column) % 8 < 2 ? 0.3 : 0), column, y, 0),
        );
        for (const y of [34, NECK.y, 150]) bitmap.ball(x, y, 6, 6, BRASS);
      }
      bitmap.ball(NECK.x, 14, 18, 12, BRASS);
      for (const y of [15, 157])
        shadePolygon(bitmap, [4, y, 108, y, 108, y + 12, 4, y + 12], BRASS, {
          texture: (x: number, row: number): number => (x % 8 < 2 && Math.abs(row - y - 6) < 3 ? -0.35 : 0),
        });
      shadePolygon(bitmap, [1, 184, 8, 170, 104, 170, 111, 184], "2BC4D");
      bitmap.outline();
    }),
    "amber",
    48,
  ),
};
