import type { Bitmap } from "#engine/art/bitmap";
import { noise } from "#engine/art/noise";
import { CLEAR, LETTER } from "#engine/art/palette";
import { shadePolygon } from "#engine/art/shapes";
import type { Sheets } from "#engine/art/sheet";
import { sheet } from "#engine/art/sheet";
import { length } from "#engine/physics/vector";

const STEEL = "123456";
const CARGO: readonly string[] = ["vwxy", "1abb", "wefg", "1ijj"];

const plating = (x: number, y: number): number =>
  x % 11 === 0 || y % 9 === 4 ? -0.2 : 0.25 * (noise(x / 5, y / 3) - 0.5);

/** A freighter with its bow to the right and a hole through its hold. Its bridge light still blinks. */
function paintDerelict(bitmap: Bitmap, frame: number): void {
  for (const top of [12, 26])
    shadePolygon(bitmap, [4, top, 20, top + 2, 20, top + 8, 4, top + 10], "12345", { round: 3 });
  shadePolygon(
    bitmap,
    [14, 12, 30, 6, 80, 7, 104, 13, 119, 21, 119, 27, 104, 35, 80, 41, 30, 42, 14, 36],
    STEEL,
    {
      round: 7,
      texture: plating,
    },
  );

  for (let bay = 0; bay < 8; bay++) {
    const x = 29 + (bay >> 1) * 13;
    const y = bay % 2 ? 26 : 11;
    const ribs = (across: number): number => (across % 3 === 0 ? -0.25 : 0);
    shadePolygon(
      bitmap,
      [x, y, x + 11, y, x + 11, y + 11, x, y + 11],
      CARGO[(bay * 3 + (bay >> 2)) % CARGO.length] as string,
      { round: 2, texture: ribs },
    );
  }

  shadePolygon(bitmap, [86, 16, 100, 17, 107, 24, 100, 31, 86, 32], "34567", { round: 3 });
  for (const top of [20, 23, 26]) bitmap.rect(98, top, 3, 2, frame ? LETTER.green : LETTER.greenDeep);

  bitmap.ellipse(61, 39, 17, 17, (x, y, u, v) => {
    const reach = length(u, v) + 0.6 * noise(x / 3, y / 3, 2);
    if (bitmap.get(x, y) === CLEAR || reach > 1.12) return undefined;
    if (reach > 0.95) return reach < 1.02 && (x + y + frame) % 3 === 0 ? LETTER.rust : LETTER.rustDeep;
    return x % 5 === 0 && y < 36 ? LETTER.spaceLight : LETTER.black;
  });
}

export const sheets: Sheets = { derelict: sheet(124, 48, 2, paintDerelict) };
