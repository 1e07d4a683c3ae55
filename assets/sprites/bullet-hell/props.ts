// What the bosses' attacks put in the arena.

import { type Bitmap, dither } from "#engine/art/bitmap";
import { glowing } from "#engine/art/glow";
import { LETTER } from "#engine/art/palette";
import { dome, relief } from "#engine/art/relief";
import { copyGrid, shadePolygon } from "#engine/art/shapes";
import { type Sheets, sheet } from "#engine/art/sheet";
import { vortex } from "#engine/art/vortex";
import { TURN } from "#engine/physics/trig";
import { length } from "#engine/physics/vector";

const FLICKERS = 4;

/** Green, like all else that is worth flying to. */
function paintKeg(bitmap: Bitmap): void {
  const stave = (x: number, y: number): number =>
    Math.abs(y) > 9 ? 0 : 6 * dome(x, 0, 8.5 - (y * y) / 36, 1);
  relief(bitmap, "ijkl", stave, (x) => (Math.round(x + 0.5) % 3 === 0 ? -0.2 : 0));
  relief(bitmap, "3456", (x, y) => (Math.abs(Math.abs(y) - 6) < 1 ? stave(x, y) : 0));
  copyGrid(bitmap, 7, 8, "..0... .0h0.. 0hgh0. 0h7h0. .000..");
  bitmap.outline();
}

/** A flame of the ship's own colour. */
function paintCandle(bitmap: Bitmap, frame: number): void {
  bitmap.fill((x, y) => {
    const height = (27 - y) / 26;
    const across = x - 9.5 - 3 * height * height * Math.sin((frame * TURN) / FLICKERS + height * 4);
    const depth = 14 * Math.sqrt(Math.max(0, height)) * (1 - height) * 1.4 - Math.abs(across);
    return depth > 0 ? dither("bcd7", depth / 7, x, y, 0.3) : undefined;
  });
}

function paintWell(bitmap: Bitmap, frame: number): void {
  bitmap.ellipse(28, 28, 28, 28, (x, y, u, v) => {
    const reach = length(u, v);
    if (reach < 0.36) return reach < 0.3 ? LETTER.black : LETTER.violetLight;
    return dither(".STtu", vortex(u, v, frame / FLICKERS) * 2.4 * (1 - reach * reach), x, y);
  });
}

/** One plate of a shield, with its outer face to the right. */
function paintPlate(bitmap: Bitmap): void {
  shadePolygon(bitmap, [1, 3, 10, 1, 13, 10, 13, 24, 10, 33, 1, 31, 3, 17], "23456", { round: 3 });
  bitmap.rect(8, 7, 4, 20, (x, y) => ((x + y) % 6 < 3 ? LETTER.amberDark : LETTER.spaceDark));
  for (const y of [6, 16, 26]) copyGrid(bitmap, 4, y, "76 62");
}

export const sheets: Sheets = {
  keg: glowing(sheet(20, 22, 1, paintKeg), "green", 24),
  candle: glowing(sheet(20, 28, FLICKERS, paintCandle), "cyan", 48),
  "attack-well": glowing(sheet(56, 56, FLICKERS, paintWell), "violet", 48),
  plate: sheet(15, 34, 1, paintPlate),
};
