// A head carved long ago on the canyon's rim, and the signals of the line that runs past it.

import { dither } from "#engine/art/bitmap";
import { clouds, noise } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { mirrored, shadePolygon } from "#engine/art/shapes";
import { type Sheets, sheet } from "#engine/art/sheet";

const STONE = "KLMNOPQ";
const MIDDLE = 88;

/** Strata, cracks, and the low sun on the left. */
function weathered(x: number, y: number): number {
  const isCrack = Math.abs(noise(x / 34, y / 46, 5) - 0.5) < 0.008;
  return (clouds(x / 22, y / 5, 3) - 0.5) * 0.3 + (MIDDLE - x) / 330 - (isCrack ? 0.3 : 0);
}

export const sheets: Sheets = {
  "stone-face": sheet(176, 196, 2, (bitmap, frame) => {
    const carve = (corners: readonly number[], round: number, shade = 0): void =>
      shadePolygon(bitmap, corners, STONE, {
        round,
        edge: LETTER.ember2,
        texture: (x: number, y: number): number => weathered(x, y) + shade,
      });
    const carvePair = (corners: readonly number[], round: number, shade = 0): void => {
      for (const side of [corners, mirrored(corners, MIDDLE)]) carve(side, round, shade);
    };

    carve([2, 196, 10, 176, 40, 164, 136, 164, 166, 178, 174, 196], 8, -0.1);
    for (let y = 150; y > 40; y -= 14)
      carvePair([4 + (164 - y) / 6, y, 60, y, 60, y + 14, 2 + (164 - y) / 6, y + 14], 4, -0.14);
    carvePair([30, 78, 44, 74, 44, 122, 35, 118], 4);
    carve([42, 50, 134, 50, 136, 112, 126, 152, 106, 180, 70, 180, 50, 152, 40, 112], 16, 0.06);
    carvePair([44, 54, 34, 20, 52, 26, 62, 10, 76, 24, 76, 54], 6);
    carve([72, 54, 72, 16, 88, 1, 104, 16, 104, 54], 6, 0.06);
    carve([32, 46, 144, 46, 142, 62, 34, 62], 4, 0.05);
    for (let x = 40; x < 136; x += 13) bitmap.rect(x, 52, 6, 4, LETTER.ocean4);
    bitmap.ball(MIDDLE, 29, 7, 10, RAMP.ice);

    carvePair([50, 84, 82, 84, 80, 102, 56, 100], 2, -0.32);
    carvePair([46, 76, 84, 77, 84, 87, 64, 84, 47, 89], 4, 0.12);
    for (const x of [67, 109])
      bitmap.ellipse(x, 93, 10, 4, (column, row, u) =>
        dither("Mefg", 1.2 - Math.abs(u) - 0.25 * frame, column, row),
      );
    carvePair([48, 110, 68, 111, 64, 126, 54, 134], 6, 0.08);
    carve([83, 80, 93, 80, 97, 114, 103, 126, 88, 131, 73, 126, 79, 114], 6, 0.14);
    carve([68, 148, 108, 148, 100, 158, 76, 158], 4, 0.08);
    carve([64, 148, 80, 139, 88, 141, 96, 139, 112, 148], 3, 0.04);
    bitmap.outline(LETTER.ember1);
  }),

  "line-signal": sheet(28, 64, 2, (bitmap, frame) => {
    bitmap.rect(8, 4, 3, 60, (x) => (x === 8 ? LETTER.night4 : LETTER.night3));
    bitmap.rect(11, 20, 15, 4, (x) => (x % 8 < 4 ? LETTER.ember7 : LETTER.rustDark));
    shadePolygon(bitmap, [4, 2, 15, 2, 15, 17, 4, 17], "2BC", { round: 2 });
    for (const lamp of [0, 1]) bitmap.ball(9.5, 6 + 7 * lamp, 3, 3, lamp === frame ? "efg" : "KLM");
    bitmap.outline();
  }),
};
