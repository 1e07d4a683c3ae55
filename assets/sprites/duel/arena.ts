import { type Bitmap, dither } from "#engine/art/bitmap";
import { LETTER } from "#engine/art/palette";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";
import { FIELD } from "#games/duel/model/field";

const FRAMES = 4;
/** In pixels. */
const WALL = 6;
const LAMP_PITCH = 22;
/** A rail's shades, from the field outwards. Its lamps lie in the dark rows. */
const RAIL = "_0331420";

/** A rail's pixel, `along` it from its middle and `out` from the field. Light runs outwards along its lamps. */
function rail(along: number, out: number, frame: number, ramp: string): string {
  const lamp = Math.floor(along / LAMP_PITCH);
  const inBay = along - lamp * LAMP_PITCH;
  if (out === 0) return ramp.charAt(1);
  if (inBay < 1) return LETTER.black;
  if (out < 2 || out > 3 || inBay < 6 || inBay > 16) return RAIL.charAt(out);
  return ramp.charAt(lamp % FRAMES === frame ? 5 - out : 0);
}

/** The bottom seat's end of the field. The top's is drawn upside down. */
function deck(ramp: string): Sheet {
  return sheet(FIELD.width + 2 * WALL, RAIL.length, FRAMES, (bitmap, frame) => {
    const middle = bitmap.width / 2;
    bitmap.fill((x, y) => rail(Math.abs(x + 0.5 - middle), y, frame, ramp));
    for (const left of [0, bitmap.width - 12]) cornerPost(bitmap, left, ramp);
  });
}

function cornerPost(bitmap: Bitmap, left: number, ramp: string): void {
  bitmap.rect(left, 0, 12, RAIL.length, LETTER.black);
  bitmap.rect(left + 1, 0, 10, 7, (x, y) => dither(ramp, 0.95 - (x - left + y) / 20, x, y, 0));
}

/** The lower half of the right wall. The other three quarters are its mirror images. */
function wall(ramp: string): Sheet {
  return sheet(WALL, FIELD.height / 2 - 4, FRAMES, (bitmap, frame) =>
    bitmap.fill((x, y) => rail(y, x, frame, ramp)),
  );
}

/** The halfway line, as chevrons that point the way of the march. */
const halfway: Sheet = sheet(FIELD.width, 5, 1, (bitmap) => {
  bitmap.fill((x, y) => ([5, 6].includes((x % 15) + Math.abs(y - 2) - 2) ? LETTER.spaceLight : undefined));
});

/** Lies over the tug of war: the twists of its rope, and a scale on each side. */
const rope: Sheet = sheet(36, 218, 1, (bitmap) => {
  bitmap.fill((x, y) => {
    const across = Math.abs(x - 17.5);
    if (across < 6) return (y + (x >> 1)) % 6 === 0 ? LETTER.spaceDark : undefined;
    if (across < 7) return LETTER.black;
    if (y % 54 > 1) return undefined;
    if (y >> 1 === 54) return LETTER.steel;
    return across < 11 ? LETTER.spaceLight : undefined;
  });
});

/** Behind a falling blast. It is drawn in the blast's colour. */
const trail: Sheet = sheet(2, 28, 1, (bitmap) => bitmap.fill((x, y) => dither(".7", y / 16, x, y)));

export const sheets: Sheets = {
  "deck-bottom": deck("abcd"),
  "deck-top": deck("efgh"),
  "wall-bottom": wall("abcd"),
  "wall-top": wall("efgh"),
  halfway,
  rope,
  trail,
};
