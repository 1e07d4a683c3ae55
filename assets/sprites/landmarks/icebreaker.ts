// The Ice Works: a ship that the ice broke, and the cranes that quarry it.

import { type Bitmap, dither } from "#engine/art/bitmap";
import { hash, noise } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { type Corners, shadePolygon, turned } from "#engine/art/shapes";
import { type Sheets, sheet } from "#engine/art/sheet";

/** The ship has ridden up on the ice by this angle, about a point near its stern. */
const HEEL = { angle: -0.14, x: 30, y: 160 } as const;

function heeled(...corners: number[]): Corners {
  return turned(corners, HEEL.angle, HEEL.x, HEEL.y);
}

function box(left: number, top: number, width: number, height: number): Corners {
  return heeled(left, top, left + width, top, left + width, top + height, left, top + height);
}

/** A peak of ice on the bitmap's foot, with a lit and a shaded face. */
function paintPeak(bitmap: Bitmap, middle: number, half: number, height: number, lean: number): void {
  const foot = bitmap.height;
  shadePolygon(bitmap, [middle - half, foot, middle + lean, foot - height, middle + half, foot], RAMP.teal, {
    round: 2,
    edge: LETTER.ocean2,
    texture: (x: number, y: number): number =>
      (x < middle + (lean * (foot - y)) / height + 6 * noise(y / 7, middle) - 3 ? 0.25 : -0.25) +
      0.3 * (noise((x + y) / 9, (x - y) / 4) - 0.5),
  });
}

export const sheets: Sheets = {
  icebreaker: sheet(248, 160, 2, (bitmap, frame) => {
    const line = (letter: string, ...ends: number[]): void => {
      const [fromX = 0, fromY = 0, toX = 0, toY = 0] = heeled(...ends);
      bitmap.line(fromX, fromY, toX, toY, letter);
    };
    line(LETTER.night3, 158, 32, 242, 102);
    line(LETTER.night3, 158, 32, 24, 118);
    shadePolygon(bitmap, box(156, 28, 3, 40), "3C4", { round: 1 });
    shadePolygon(bitmap, box(146, 40, 23, 2), "3C4", { round: 1 });
    for (const left of [72, 102]) {
      shadePolygon(bitmap, heeled(left - 4, 52, left + 14, 52, left + 19, 96, left, 96), "MNOP");
      shadePolygon(bitmap, box(left - 4, 52, 18, 7), "2B3", { round: 1 });
    }
    for (const [left, top, width] of [
      [130, 64, 52],
      [124, 81, 62],
      [56, 98, 136],
    ] as const) {
      shadePolygon(bitmap, box(left, top, width, 20), "C4D5", { round: 2 });
      for (let x = left + 6; x < left + width - 6; x += 9) {
        const isLit = hash(x, top) + frame * 0.08 > 0.7;
        shadePolygon(bitmap, box(x, top + 6, 4, 5), isLit ? LETTER.ember7 : LETTER.night1, { edge: "." });
      }
    }
    shadePolygon(
      bitmap,
      heeled(16, 118, 176, 118, 190, 104, 248, 102, 230, 138, 196, 170, 26, 170),
      RAMP.timber,
      {
        round: 5,
        texture: (x: number, y: number): number => {
          const down = y + 0.14 * x;
          return (x % 22 === 0 ? -0.25 : 0) + (down > 150 ? -0.35 : 0.15) - 0.3 * noise(x / 3, y / 24);
        },
      },
    );
    line(LETTER.ember6, 23, 145, 221, 145);
    for (let x = 36; x < 220; x += 14) line(LETTER.ember1, x, 130, x + 2, 130);
    for (let x = 17; x < 246; x++) {
      const deck = x < 176 ? 118 : Math.max(103, 294 - x);
      line(LETTER.steel, x, deck - 1, x, deck + 1);
      if (hash(x, 1) > 0.6 && x < 236)
        line(LETTER.ocean6, x, deck + 2, x - 1, deck + 2 + 11 * hash(x, 2) ** 3);
    }
    paintPeak(bitmap, 212, 34, 52, 8);
    paintPeak(bitmap, 170, 36, 34, -8);
    paintPeak(bitmap, 120, 34, 20, 10);
    paintPeak(bitmap, 72, 30, 13, -6);
    paintPeak(bitmap, 22, 21, 26, -8);
  }),

  "ice-crane": sheet(104, 136, 2, (bitmap, frame) => {
    const brace = (along: number, across: number): string | undefined =>
      across < 2 || across > 9
        ? LETTER.ember5
        : Math.abs(Math.abs((along % 24) - 12) - across) < 1.5
          ? LETTER.ember4
          : undefined;
    bitmap.line(30, 2, 98, 22, LETTER.night4);
    bitmap.line(30, 2, 4, 22, LETTER.night4);
    bitmap.rect(24, 2, 12, 128, (x, y) => brace(y, x - 24));
    bitmap.rect(2, 22, 100, 12, (x, y) => brace(x, y - 22));
    shadePolygon(bitmap, [2, 34, 16, 34, 16, 48, 2, 48], "2C4", { round: 2 });
    shadePolygon(bitmap, [22, 34, 46, 34, 44, 52, 22, 52], "MNOP", { round: 2 });
    bitmap.rect(34, 38, 8, 6, LETTER.ember7);
    shadePolygon(bitmap, [12, 136, 18, 126, 42, 126, 48, 136], "2C4D", { round: 2 });

    const left = 68 + frame;
    for (const x of [left, left + 27]) bitmap.line(82, 48, x, 60, LETTER.night4);
    bitmap.line(82, 34, 82, 48, LETTER.night4);
    bitmap.rect(left, 60, 28, 24, (x, y) =>
      dither(RAMP.teal, (x + y) % 17 < 2 ? 1 : 0.9 - (x - left + y - 60) / 70, x, y),
    );
  }),

  berg: sheet(128, 104, 1, (bitmap) => {
    paintPeak(bitmap, 66, 40, 102, 10);
    paintPeak(bitmap, 32, 30, 58, -8);
    paintPeak(bitmap, 100, 26, 42, 6);
  }),
};
