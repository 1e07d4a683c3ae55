// The inside of a base and of a cave: the base's tiles, and the walls that stand behind both.

import { type Bitmap, dither } from "#engine/art/bitmap";
import { OPEN } from "#engine/art/ground";
import { hash, noise } from "#engine/art/noise";
import { CLEAR, LETTER } from "#engine/art/palette";
import { copyGrid } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

/** Plates two tiles square, laid out as the frames of rock are. Some are grilles. */
const plates: Sheet = sheet(16, 16, 24, (bitmap, frame) => {
  const [column, row] = [frame % 6, Math.floor(frame / 6)];
  const kind = hash(column >> 1, row >> 1, 3);
  bitmap.fill((across, down) => {
    const [x, y] = [(column % 2) * 16 + across, (row % 2) * 16 + down];
    if (x === 31 || y === 31) return LETTER.space;
    if (x === 0 || y === 0) return LETTER.steel;
    if ((x === 3 || x === 27) && (y === 3 || y === 27)) return LETTER.steelLight;
    if (kind > 0.65 && x > 7 && x < 24 && y > 8 && y < 24)
      return y % 3 ? LETTER.spaceLight : LETTER.spaceDark;
    return dither("3C4D", 0.85 - (x + y) / 110 - kind * 0.2, x, y, 0.4);
  });
});

/** The same frames as a ground's edges: three for each mix of open sides, with a pixel's margin. */
const trim: Sheet = sheet(18, 22, 48, (bitmap, frame) => {
  const open = Math.floor(frame / 3);
  const gap = (side: number, pixels: number): number => (open & side ? pixels : 99);

  bitmap.rect(0, 0, 18, 18, (column, row) => {
    const [x, y] = [column - 1, row - 1];
    const [top, right, bottom, left] = [
      gap(OPEN.top, y),
      gap(OPEN.right, 15 - x),
      gap(OPEN.bottom, 15 - y),
      gap(OPEN.left, x),
    ];
    if (Math.min(top, right, bottom, left) < 0) return LETTER.black;
    if (x < 0 || y < 0 || x > 15 || y > 15) return undefined;
    if (top < 8)
      return top > 3 && top < 7
        ? (x + y) % 8 < 4
          ? LETTER.amberDark
          : LETTER.space
        : "7651...1".charAt(top);
    if (left < 4 || right < 4) return left < 4 ? "6542".charAt(left) : "4542".charAt(right);
    if (bottom < 4)
      return frame % 3 === 1 && bottom < 2 && x > 3 && x < 12 ? LETTER.cyanLight : "3452".charAt(bottom);
    return (x + y) % 2 && y % 4 === 1 ? LETTER.spaceLight : LETTER.night3;
  });
});

const CLUTTER: readonly string[] = [
  "DDDDDDD D4CCC4C DC4C4CC DCC4CCC DC4C4CC D4CCC4C",
  "..b.... ..D.... ..D.... ..4.... .D44C.. DD44CC.",
  "....... .DDD4C. .D4bCC. .D44CC. .DDD4C. .D44CC.",
];

/** The world outside shows through its window. */
const hall: Sheet = sheet(240, 192, 1, (bitmap) => {
  bitmap.fill((x, y) => {
    if (x % 48 === 47 || y % 48 === 47) return LETTER.spaceDark;
    if (x % 48 === 0 || y % 48 === 0) return LETTER.night2;
    return dither("A2", 0.4 + 0.5 * hash(Math.floor(x / 48), Math.floor(y / 48)) - (y % 48) / 120, x, y, 0.6);
  });
  bitmap.rect(56, 36, 128, 72, (x, y) => {
    const [across, down] = [Math.min(x - 56, 183 - x), Math.min(y - 36, 107 - y)];
    const depth = Math.min(across, down, across + down - 10);
    if (depth < 0) return undefined;
    return depth < 5 ? "1C3B1".charAt(depth) : Math.abs(x - 120) < 2 ? LETTER.night2 : CLEAR;
  });
  for (const top of [150, 158])
    bitmap.rect(0, top, 240, 5, (x, y) => (x % 60 < 3 ? LETTER.night3 : "3B2A1".charAt(y - top)));
  screen(bitmap, 196, 106);
  screen(bitmap, 12, 60);
});

function screen(bitmap: Bitmap, left: number, top: number): void {
  bitmap.rect(left, top, 26, 20, LETTER.night2);
  bitmap.rect(left + 2, top + 2, 22, 16, (x, y) =>
    (y - top) % 3 === 1 && x > left + 3 && x < left + 8 + 14 * hash(left, y) ? LETTER.ocean5 : LETTER.ocean1,
  );
}

const girder: Sheet = sheet(24, 48, 1, (bitmap) => {
  bitmap.fill((x, y) => {
    if (x < 4 || x > 19) return "B2A1".charAt(x % 4);
    return Math.abs(Math.abs((y % 48) - 24) * 0.66 + 4 - x) < 2 ? LETTER.night1 : undefined;
  });
});

/** Pillars and shelves of rock, drawn as a silhouette in any world's colours. It repeats both ways. */
const cavern: Sheet = sheet(256, 256, 1, (bitmap) => {
  bitmap.fill((x, y) => {
    const mass =
      0.7 * noise(x / 32, y / 128, 4, 8, 2) +
      0.22 * noise(x / 8, y / 32, 5, 32, 8) +
      0.08 * noise(x / 4, y / 4, 6, 64, 64);
    return dither(".0", 0.5 + (mass - 0.54) * 14, x, y);
  });
});

export const sheets: Sheets = {
  "base-plates": plates,
  "base-trim": trim,
  "base-clutter": sheet(14, 6, CLUTTER.length, (bitmap, frame) =>
    copyGrid(bitmap, 3, 0, CLUTTER[frame] as string),
  ),
  "base-hall": hall,
  "base-girder": girder,
  cavern,
};
