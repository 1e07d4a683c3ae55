import { dither } from "#engine/art/bitmap";
import { LETTER } from "#engine/art/palette";
import { copyGrid } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

/** Half the cup's width on each row, from the lip to the foot. */
const PROFILE: readonly number[] = [10, 10, 9, 9, 9, 9, 9, 9, 8, 8, 8, 7, 6, 5, 3, 2, 2, 3, 2, 2, 3, 5, 6];
/** The shine of polished gold, from left to right. */
const POLISH = "gh7hgggggffeef";

const STAR = `
  ...ee...
  ...ee...
  eeeeeeee
  .eeeeee.
  ..eeee..
  .eehhee.
  .eh..he.`;

/** A gleam crosses it once in each loop. */
const trophy: Sheet = sheet(32, 32, 8, (bitmap, frame) => {
  for (const centre of [6, 26]) {
    bitmap.ellipse(centre, 9, 5, 5, (_x, _y, u, v) =>
      u * u + v * v < 0.36 ? undefined : v < 0 ? LETTER.amber : LETTER.amberDark,
    );
  }
  for (const [row, half] of PROFILE.entries()) {
    bitmap.rect(16 - half, row + 2, half * 2, 1, (x, y) => {
      if (Math.abs(x + y - 6 - frame * 9) < 2) return LETTER.white;
      if (row === 2 || row === 15) return LETTER.amberDeep;
      return row === 0 ? LETTER.amberLight : dither(POLISH, (x - 15.5 + half) / (half * 2), x, y, 0);
    });
  }
  copyGrid(bitmap, 12, 6, STAR);

  bitmap.rect(8, 25, 16, 6, (x, y) =>
    y === 25 || x === 8 ? LETTER.violet : y === 30 || x === 23 ? LETTER.violetDeep : LETTER.violetDark,
  );
  bitmap.rect(12, 27, 8, 2, (_x, y) => (y === 27 ? LETTER.amberLight : LETTER.amber));
  bitmap.outline();
});

export const sheets: Sheets = { trophy };
