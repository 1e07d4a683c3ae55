// What the miners left: the winding tower, a drill, and the furniture of the galleries.

import { type Bitmap, dither } from "#engine/art/bitmap";
import { glowing } from "#engine/art/glow";
import { hash } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { shadePolygon } from "#engine/art/shapes";
import { type Sheets, sheet } from "#engine/art/sheet";

const STEEL = "A2BC4D";

function paintBeam(
  bitmap: Bitmap,
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
  ramp: string,
): void {
  const length = Math.hypot(toX - fromX, toY - fromY) / 2.5;
  const [x, y] = [(toY - fromY) / length, (fromX - toX) / length];
  shadePolygon(
    bitmap,
    [fromX - x, fromY - y, fromX + x, fromY + y, toX + x, toY + y, toX - x, toY - y],
    ramp,
    {
      round: 2,
    },
  );
}

export const sheets: Sheets = {
  pithead: sheet(176, 184, 2, (bitmap, frame) => {
    for (let y = 62; y < 170; y += 30) {
      paintBeam(bitmap, 32, y, 76, y + 30, "2B3C");
      paintBeam(bitmap, 76, y, 32, y + 30, "2B3C");
    }
    for (const x of [44, 66]) bitmap.line(x, 50, x, 122, LETTER.night4);
    shadePolygon(bitmap, [40, 122, 70, 122, 70, 160, 40, 160], RAMP.timber, {
      texture: (x: number): number => (x % 5 ? 0 : -0.5),
    });
    paintBeam(bitmap, 78, 60, 138, 183, STEEL);
    paintBeam(bitmap, 78, 120, 107, 120, STEEL);
    for (const x of [30, 78]) paintBeam(bitmap, x, 58, x, 184, STEEL);
    bitmap.line(73, 14, 150, 140, LETTER.night4);
    bitmap.ellipse(54, 30, 28, 28, (x, y, u, v) => {
      const out = Math.hypot(u, v);
      if (out > 0.82) return dither("MNOPQ", 0.55 - 0.3 * (u + v) - (out < 0.9 ? 0.25 : 0), x, y, 0.4);
      return Math.abs(Math.sin(5 * Math.atan2(v, u) + (frame * Math.PI) / 2)) * out < 0.2
        ? LETTER.ember5
        : undefined;
    });
    for (const x of [36, 72]) paintBeam(bitmap, 54, 30, x, 58, STEEL);
    bitmap.ball(54, 30, 6, 6, "BC4D5");
    paintBeam(bitmap, 18, 60, 92, 60, STEEL);
    shadePolygon(bitmap, [116, 146, 172, 146, 172, 184, 116, 184], RAMP.timber, {
      texture: (x: number, y: number): number =>
        y % 6 === 0 || (x + 5 * Math.floor(y / 6)) % 10 === 0 ? -0.3 : 0.1,
    });
    shadePolygon(bitmap, [111, 148, 144, 128, 175, 148], STEEL);
    for (const x of [124, 140, 156])
      bitmap.rect(x, 157, 8, 11, (_, y) => (y === 162 ? LETTER.ember2 : LETTER.amberDark));
    bitmap.rect(18, 53, 3, 3, frame ? LETTER.amber : LETTER.amberDeep);
  }),

  drill: sheet(208, 120, 2, (bitmap, frame) => {
    for (const x of [24, 40]) shadePolygon(bitmap, [x, x / 2 - 8, x + 9, x / 2 - 8, x + 9, 40, x, 40], STEEL);
    shadePolygon(bitmap, [62, 36, 68, 12, 98, 12, 110, 36], "KLMNO");
    bitmap.rect(74, 18, 22, 11, (x, y) =>
      x === 85 ? LETTER.ember2 : dither(RAMP.teal, (32 - y) / 14, x, y),
    );
    shadePolygon(bitmap, [4, 46, 16, 32, 124, 32, 124, 96, 4, 96], "KLMNO", {
      round: 9,
      texture: (x: number, y: number): number =>
        x % 30 === 0 ? -0.3 : x % 30 === 4 && y % 8 === 0 ? 0.4 : 0,
    });
    bitmap.rect(8, 72, 114, 8, (x, y) => ((x + y) % 14 < 7 ? LETTER.ember5 : LETTER.ember2));
    bitmap.rect(36, 46, 20, 18, (x, y) =>
      x % 4 === 3 ? LETTER.ember1 : dither("ef", (y - 48 + 4 * frame) / 16, x, y),
    );
    bitmap.rect(130, 20, 77, 84, (x, y) => {
      const across = (y - 62) / ((207 - x) * 0.54);
      if (Math.abs(across) > 1) return undefined;
      const thread = ((x + across * 9 + frame * 7) % 14) / 14;
      return dither("1A2B3C4", 0.72 - 0.42 * Math.abs(across + 0.4) + 0.35 * (0.5 - thread), x, y, 0.5);
    });
    shadePolygon(bitmap, [122, 20, 132, 18, 132, 106, 122, 104], STEEL);
    shadePolygon(bitmap, [2, 102, 10, 92, 114, 92, 122, 102, 112, 119, 12, 119], "1A2BC", {
      texture: (x: number): number => (x % 6 < 2 ? -0.25 : 0.1),
    });
    for (let x = 18; x < 110; x += 22) bitmap.ball(x, 105, 9, 9, STEEL);
  }),

  "pit-props": sheet(72, 80, 1, (bitmap) => {
    for (const [x, inner] of [
      [8, 26],
      [64, 46],
    ] as const) {
      paintBeam(bitmap, x, 24, inner, 4, "LMN");
      paintBeam(bitmap, x, 4, x, 80, RAMP.timber);
    }
    paintBeam(bitmap, 1, 3, 71, 3, RAMP.timber);
    bitmap.line(36, 6, 36, 14, LETTER.night3);
    bitmap.ball(36, 17, 3, 4, "efg");
  }),

  "ore-cart": glowing(
    sheet(44, 34, 1, (bitmap) => {
      for (let x = 9; x < 38; x += 5) bitmap.ball(x, 8 + 4 * hash(x, 0), 5, 5, "Mwef");
      shadePolygon(bitmap, [2, 12, 42, 12, 37, 28, 7, 28], STEEL, {
        texture: (x: number): number => (x % 11 ? 0 : -0.3),
      });
      for (const x of [13, 31]) bitmap.ball(x, 29, 5, 5, "1BC4");
      bitmap.outline();
    }),
    "amber",
    24,
  ),
};
