import { Bitmap, dither } from "#engine/art/bitmap";
import { craterLight } from "#engine/art/craters";
import { LETTER } from "#engine/art/palette";
import { copyGrid } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

/** Six cells by eight. `#` is a full cell; 1 to 4 lack the top-left, top-right, bottom-left or bottom-right half. */
const LETTERS: Readonly<Record<string, string>> = {
  A: "1####2 ###### ##..## ##..## ###### ###### ##..## ##..##",
  C: "1##### ###### ##.... ##.... ##.... ##.... ###### 3#####",
  D: "#####2 ###### ##..## ##..## ##..## ##..## ###### #####4",
  E: "###### #####4 ##.... #####. ####4. ##.... ###### ######",
  F: "###### #####4 ##.... #####. ####4. ##.... ##.... #4....",
  I: "## ## ## ## ## ## ## ##",
  R: "#####2 ###### ##..## ###### #####4 ##3##2 ##..## ##..##",
  S: "1##### #####4 ##.... #####2 3##### ....## 1##### #####4",
};

const SLANT = 0.2;

interface Finish {
  /** The face, from top to bottom. */
  readonly face: string;
  /** The bevel's lit and shaded sides. */
  readonly lit: string;
  readonly shaded: string;
  /** The block behind the face, from front to back. */
  readonly side: string;
}

const CHROME: Finish = { face: "77ddccbaudd7", lit: LETTER.white, shaded: LETTER.cyanDark, side: "0ttsss" };
const GOLD: Finish = { face: "hhgggff", lit: LETTER.white, shaded: LETTER.amberDeep, side: "0nm" };

interface Setting {
  readonly left: number;
  readonly top: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly gap: number;
}

function covers(cell: string | undefined, u: number, v: number): boolean {
  return cell === "#" || ([u + v >= 1, u <= v, u >= v, u + v <= 1][Number(cell) - 1] ?? false);
}

/** The word's silhouette, leaning forward. */
function stencil(like: Bitmap, word: string, { left, top, cellWidth, cellHeight, gap }: Setting): Bitmap {
  const mask = new Bitmap(like.width, like.height);
  const height = cellHeight * 8;
  let start = left;

  for (const letter of word) {
    const rows = LETTERS[letter]?.split(" ") ?? [];
    const width = (rows[0]?.length ?? 0) * cellWidth;

    mask.rect(start, top, width + height * SLANT, height, (x, y) => {
      const u = (x + 0.5 - start - Math.floor((top + height - y - 1) * SLANT)) / cellWidth;
      const v = (y + 0.5 - top) / cellHeight;
      return covers(rows[Math.floor(v)]?.[Math.floor(u)], u % 1, v % 1) ? LETTER.white : undefined;
    });
    start += width + gap;
  }
  return mask;
}

function paintWord(bitmap: Bitmap, word: string, setting: Setting, finish: Finish): void {
  const mask = stencil(bitmap, word, setting);
  const isFace = (x: number, y: number): boolean => Boolean(mask.codes[y * mask.width + x]);
  const height = setting.cellHeight * 8;

  bitmap.rect(0, setting.top, bitmap.width, height + finish.side.length, (x, y) => {
    if (isFace(x, y)) {
      if (!isFace(x, y - 1) || !isFace(x - 1, y)) return finish.lit;
      if (!isFace(x, y + 1) || !isFace(x + 1, y)) return finish.shaded;
      return dither(finish.face, (y - setting.top) / height, x, y, 0.5);
    }
    for (let back = 1; back <= finish.side.length; back++) {
      if (isFace(x - (back >> 1), y - back)) return finish.side.charAt(back - 1);
    }
    return undefined;
  });
}

const logo: Sheet = sheet(300, 84, 1, (bitmap) => {
  paintWord(bitmap, "FARSIDE", { left: 8, top: 4, cellWidth: 6.5, cellHeight: 5.5, gap: 4 }, CHROME);
  paintWord(bitmap, "ARCADE", { left: 63, top: 58, cellWidth: 4, cellHeight: 2.5, gap: 4 }, GOLD);

  for (const [row, letter] of [..."cun"].entries()) {
    const length = 50 - row * 13;
    const y = 60 + row * 6;
    bitmap.rect(59 - row - length, y, length, 3, letter);
    bitmap.rect(236 - row, y, length, 3, letter);
  }
  bitmap.outline();
  bitmap.outline();
});

const smallLogo: Sheet = sheet(240, 24, 1, (bitmap) => {
  const setting = { left: 4, top: 2, cellWidth: 2.5, cellHeight: 2, gap: 3 };
  paintWord(bitmap, "FARSIDE", setting, { ...CHROME, face: "7ddccb", side: "tts" });
  paintWord(bitmap, "ARCADE", { ...setting, left: 127 }, { ...GOLD, shaded: LETTER.amberDark, side: "nnm" });
  bitmap.outline();
});

const ICON_SHIP = `
  .....0.....
  ....070....
  ....070....
  ...07760...
  ...07cb0...
  .0.07ba0.0.
  0g0776650f0
  07777665550
  07607650550
  000.0h0.000
  ....0g0....
  .....f.....`;

/** A ship across the Moon. */
const icon: Sheet = sheet(32, 32, 1, (bitmap) => {
  bitmap.fill((x, y) => dither("1Ss", y / 31, x, y, 0.5));
  for (const star of [99, 186, 350, 769, 892, 935]) bitmap.set(star % 32, star / 32, LETTER.steelLight);

  bitmap.ellipse(16.5, 16, 11.5, 11.5, (x, y, u, v) => {
    const night = Math.hypot(u - 0.34, v - 0.26);
    if (night < 0.92) return night > 0.8 ? LETTER.cyanDark : dither("a3", u + v, x, y, 0);
    return dither("cd7", (night - 0.9) * 2.6 + craterLight(u * 3, v * 3, 1, 0.6) * 0.3, x, y, 0);
  });
  copyGrid(bitmap, 12, 11, ICON_SHIP);
});

export const sheets: Sheets = { logo, "logo-small": smallLogo, icon };
