// Checkpoints, and the alien city. The city keeps to muted tones, since it is neither solid nor harmful.

import { ballLight, dither } from "#engine/art/bitmap";
import { glowing } from "#engine/art/glow";
import { hash } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { shadePolygon } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

const WALL = "2C4D";

function checkpoint(isLit: boolean): Sheet {
  return sheet(36, 42, isLit ? 4 : 1, (bitmap, frame) => {
    bitmap.rect(17, 8, 2, 30, (x) => (x === 17 ? LETTER.white : LETTER.steel));
    shadePolygon(bitmap, [11, 41, 14, 36, 22, 36, 25, 41], "456", { round: 2, edge: "." });

    // A lit flag flies from the top; an unlit one hangs at half mast.
    for (let x = 0; x < (isLit ? 15 : 5); x++) {
      const wave = Math.sin(x / 2.2 - (frame * Math.PI) / 2);
      const top = isLit ? 10 + Math.round(wave * x * 0.1 + x * 0.25) : 21 + x * 2;
      const letter = isLit
        ? wave > 0.5
          ? LETTER.greenLight
          : wave > -0.5
            ? LETTER.green
            : LETTER.greenDark
        : x % 2
          ? LETTER.spaceLight
          : LETTER.steelDark;
      bitmap.rect(19 + x, top, 1, isLit ? 10 - x * 0.55 : 11 - x, letter);
    }

    bitmap.ball(18, 5, 4, 4, isLit ? (frame % 2 ? "jkl7" : "kl77") : "345");
    bitmap.outline();
  });
}

const dome: Sheet = sheet(84, 48, 2, (bitmap, frame) => {
  bitmap.line(42, 1, 42, 10, LETTER.night4);
  bitmap.ellipse(42, 42, 39, 33, (x, y, u, v) => {
    const meridian = Math.asin(u / Math.sqrt(1.001 - v * v)) * 2.2;
    const isRib = Math.abs(meridian - Math.round(meridian)) < 0.07 || y === 22 || y === 33;
    return isRib ? LETTER.night3 : dither(RAMP.ice, ballLight(u, v), x, y, 0.6);
  });
  bitmap.rect(1, 39, 82, 9, (x, y) =>
    y === 39 ? LETTER.night4 : y > 41 && y < 45 && x % 8 < 3 ? windowLetter(x >> 3, frame) : LETTER.night3,
  );
  bitmap.ellipse(42, 48, 8, 15, LETTER.night4);
  bitmap.ellipse(42, 48, 6, 13, LETTER.spaceDark);
  bitmap.outline();
  bitmap.rect(41, 0, 3, 2, frame ? LETTER.cyan : LETTER.cyanDeep);
});

const tower: Sheet = sheet(30, 16, 3, (bitmap, frame) => {
  bitmap.rect(3, 0, 24, 16, (x, y) => {
    if (x === 3 || x === 26) return LETTER.black;
    if (y > 5 && y < 12 && x % 6 < 3 && x > 5 && x < 23) return windowLetter(Math.floor(x / 6), frame);
    return dither(WALL, 1 - Math.abs(x - 9) / 17, x, y, 0.5);
  });
  bitmap.rect(1, 0, 28, 3, (x, y) =>
    y === 2 || x === 1 || x === 28 ? LETTER.black : x < 16 ? LETTER.night4 : LETTER.steelDark,
  );
});

const spire: Sheet = sheet(38, 32, 2, (bitmap, frame) => {
  shadePolygon(bitmap, [19, 3, 22, 16, 16, 16], WALL, { round: 2 });
  bitmap.ball(19, 25, 13, 12, RAMP.ice);
  shadePolygon(bitmap, [1, 27, 6, 24, 32, 24, 37, 27, 31, 32, 7, 32], WALL, { round: 3 });
  bitmap.outline();
  bitmap.rect(8, 27, 23, 1, (x) => (x % 4 === frame * 2 ? LETTER.cyan : undefined));
  bitmap.ellipse(19, 3, 2, 2, frame ? LETTER.violet : LETTER.violetDark);
});

function windowLetter(window: number, frame: number): string {
  return hash(window, frame, 6) < 0.55 ? LETTER.cyanDark : LETTER.ocean2;
}

export const sheets: Sheets = {
  checkpoint: checkpoint(false),
  "checkpoint-lit": glowing(checkpoint(true), "green", 32),
  dome,
  tower,
  spire,
};
