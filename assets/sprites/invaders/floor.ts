import { dither } from "../../../src/art/bitmap";
import { type Sheet, type Sheets, sheet } from "../../../src/art/sheet";

/** The rail's shades, from its top row down. */
const RAIL = "6540";
const GIRDER_BOTTOM = 10;

/** The deck that the cannon runs on: a rail, a girder with running lights, and the HUD's dark plate. */
const floor: Sheet = sheet(64, 28, 2, (bitmap, frame) => {
  bitmap.fill((x, y) => {
    if (y < RAIL.length) return x % 32 === 31 && y > 0 ? "2" : RAIL.charAt(y);
    if (y === GIRDER_BOTTOM) return "0";
    if (y > GIRDER_BOTTOM) return dither("012", 0.75 - (y - GIRDER_BOTTOM) / 30, x, y, 0.6);
    if (y === GIRDER_BOTTOM - 1) return "4";
    return Math.abs((x % 8) - 4) === y - RAIL.length ? "4" : "1";
  });

  for (const [index, x] of [12, 44].entries()) {
    bitmap.rect(x - 1, 4, 10, 5, "3");
    bitmap.rect(x + 1, 5, 6, 2, index === frame ? "c" : "a");
  }
});

export const sheets: Sheets = { floor };
