import { dither } from "#engine/art/bitmap";
import { LETTER } from "#engine/art/palette";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

/** The rail's shades, from its top row down. */
const RAIL = "6540";
const GIRDER_BOTTOM = 10;

/** The deck that the cannon runs on: a rail, a girder with running lights, and the HUD's dark plate. */
const floor: Sheet = sheet(64, 28, 2, (bitmap, frame) => {
  bitmap.fill((x, y) => {
    if (y < RAIL.length) return x % 32 === 31 && y > 0 ? LETTER.space : RAIL.charAt(y);
    if (y === GIRDER_BOTTOM) return LETTER.black;
    if (y > GIRDER_BOTTOM) return dither("012", 0.75 - (y - GIRDER_BOTTOM) / 30, x, y, 0.6);
    if (y === GIRDER_BOTTOM - 1) return LETTER.steelDark;
    return Math.abs((x % 8) - 4) === y - RAIL.length ? LETTER.steelDark : LETTER.spaceDark;
  });

  for (const [index, x] of [12, 44].entries()) {
    bitmap.rect(x - 1, 4, 10, 5, LETTER.spaceLight);
    bitmap.rect(x + 1, 5, 6, 2, index === frame ? LETTER.cyan : LETTER.cyanDeep);
  }
});

/** What holds a bunker up: a pad on the deck, and rings of light that rise from it. */
const lift: Sheet = sheet(60, 40, 4, (bitmap, frame) => {
  bitmap.fill((x, y) => {
    const edge = 29 - y * 0.5 - Math.abs(x - 29.5);
    if (edge < 0) return undefined;
    return edge < 1 || (y + frame * 2) % 8 === 0 ? LETTER.greenDark : dither(".i", 0.25 + y / 60, x, y);
  });
  bitmap.rect(19, 38, 22, 2, LETTER.greenLight);
});

/** Dashes across the cannon's row. */
const landingLine: Sheet = sheet(160, 1, 1, (bitmap) =>
  bitmap.fill((x) => (x % 10 < 6 ? LETTER.red : undefined)),
);

export const sheets: Sheets = { floor, lift, "landing-line": landingLine };
