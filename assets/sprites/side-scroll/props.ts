// Decorations. All keep to muted tones, since none is solid or harmful.

import { type Bitmap, dither } from "#engine/art/bitmap";
import { bulb, limb, type Point } from "#engine/art/creatures";
import { hash, noise } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { mirrored, shadePolygon } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

const FOIL = "NOPQ";
const BONE = "3C4D";

/** Two legs that lean together from the sheet's bottom, with braces that zigzag between them. */
function paintTrestle(bitmap: Bitmap, top: number, [topHalf, footHalf]: Point, ramp: string): void {
  const { width, height } = bitmap;
  const legAt = (y: number, side: number): number =>
    width / 2 + side * (topHalf + ((footHalf - topHalf) * (y - top)) / (height - top));

  for (const side of [-1, 1]) {
    for (let y: number = top; y < height - 8; y += 14) {
      bitmap.line(legAt(y, side), y, legAt(y + 14, -side), y + 14, ramp.charAt(2));
    }
    limb(
      bitmap,
      [
        [legAt(top, side), top],
        [legAt(height, side), height],
      ],
      [1.6, 2],
      ramp,
    );
  }
}

const lander: Sheet = sheet(88, 76, 2, (bitmap, frame) => {
  for (const side of [-1, 1]) {
    limb(
      bitmap,
      [
        [44 + side * 18, 58],
        [44 + side * 34, 64],
      ],
      [1, 1],
      RAMP.stone,
    );
    limb(
      bitmap,
      [
        [44 + side * 18, 42],
        [44 + side * 30, 50],
        [44 + side * 37, 73],
      ],
      [2, 1.5],
      FOIL,
    );
    bulb(bitmap, [44 + side * 37, 74], [5, 2], RAMP.stone);
    bulb(bitmap, [44 + side * 19, 29], [6, 7], RAMP.stone);
  }
  shadePolygon(bitmap, [39, 58, 49, 58, 54, 69, 34, 69], "2B3C");
  shadePolygon(bitmap, [22, 42, 26, 39, 62, 39, 66, 42, 66, 58, 22, 58], FOIL, {
    texture: (x: number, y: number): number => (x % 14 === 9 ? -0.6 : noise(x / 2, y / 3) * 0.7 - 0.4),
  });
  bitmap.line(54, 14, 58, 3, LETTER.night4);
  shadePolygon(bitmap, [36, 12, 52, 12, 61, 22, 59, 38, 29, 38, 27, 22], RAMP.stone, { round: 6 });
  for (const pane of [[33, 20, 41, 19, 40, 27], mirrored([33, 20, 41, 19, 40, 27], 44)])
    shadePolygon(bitmap, pane, RAMP.teal);
  shadePolygon(bitmap, [40, 30, 48, 30, 48, 38, 40, 38], "2B3");
  bitmap.rect(41, 40, 6, 34, (x, y) => (x === 41 || x === 46 || y % 4 === 0 ? LETTER.night4 : undefined));
  bitmap.rect(57, 1, 3, 2, frame ? LETTER.cyan : LETTER.cyanDeep);
});

const dish: Sheet = sheet(72, 96, 2, (bitmap, frame) => {
  paintTrestle(bitmap, 50, [4, 15], RAMP.stone);
  bulb(bitmap, [36, 47], [8, 7], RAMP.stone);
  shadePolygon(bitmap, [6, 8, 8, 27, 17, 42, 35, 49, 56, 47], RAMP.stone, { round: 9 });
  shadePolygon(bitmap, [6, 8, 22, 13, 46, 32, 56, 47, 38, 41, 15, 23], "B3C4", {
    texture: (x: number, y: number): number => ((x + y) % 9 === 0 ? -0.3 : 0.1),
  });
  for (const [x, y] of [
    [12, 14],
    [50, 43],
    [31, 29],
  ] as const)
    bitmap.line(x, y, 47, 10, LETTER.night4);
  bulb(bitmap, [48, 9], [2.5, 2.5], frame ? "bcd" : "Gab");
});

const watchtower: Sheet = sheet(60, 128, 2, (bitmap, frame) => {
  paintTrestle(bitmap, 44, [11, 22], RAMP.timber);
  bitmap.line(40, 2, 40, 14, LETTER.ember5);
  shadePolygon(bitmap, [12, 20, 48, 20, 45, 44, 15, 44], RAMP.timber, {
    texture: (x: number): number => (x % 6 === 0 ? -0.25 : 0.1),
  });
  bitmap.rect(17, 25, 26, 7, (x, y) => (x % 9 === 7 || y === 25 ? LETTER.ember1 : LETTER.land));
  bitmap.ellipse(frame ? 38 : 21, 31, 3, 4, LETTER.ember1);
  shadePolygon(bitmap, [4, 21, 18, 11, 42, 11, 56, 21], FOIL, { round: 3 });
  shadePolygon(bitmap, [7, 43, 53, 43, 51, 48, 9, 48], RAMP.timber, { round: 2 });
  bitmap.rect(39, 0, 3, 2, frame ? LETTER.green : LETTER.greenDeep);
});

/** The first frame has the post. */
const fence: Sheet = sheet(16, 36, 3, (bitmap, frame) => {
  bitmap.fill((x, y) =>
    y > 9 && ((x + y) % 4 === 0 || (x - y) % 4 === 0) && y % 2 === 0 ? LETTER.ember4 : undefined,
  );
  bitmap.ellipse(8, 5, 6, 4, (_x, _y, u, v) => (u * u + v * v > 0.55 ? LETTER.ember5 : undefined));
  for (const y of [9, 30]) bitmap.rect(0, y, 16, 1, LETTER.ember6);
  if (frame === 0) shadePolygon(bitmap, [6, 2, 10, 2, 10, 36, 6, 36], FOIL, { round: 2 });
});

/** What is left of an older serpent. The far ribs are in shadow. */
const ribs: Sheet = sheet(168, 104, 1, (bitmap) => {
  const spine = (x: number): number => 12 + ((x - 56) / 110) ** 2 * 84;
  const paintRibs = (shift: number, bow: number, ramp: string): void => {
    for (let x = 24 + shift; x < 140; x += 22) {
      const drop = 104 - spine(x);
      const curve = [0, 0.2, 0.45, 0.75, 1].map(
        (fraction): Point => [x + bow * drop * Math.sin(fraction * 2.5), spine(x) + drop * fraction],
      );
      limb(bitmap, curve, [3.6, 1.8], ramp);
    }
  };

  paintRibs(2, 0.12, "B3");
  paintRibs(0, -0.2, BONE);
  for (let x = 162; x > 12; x -= x > 90 ? 7 : 10) {
    shadePolygon(bitmap, [x - 3, spine(x), x + 4, spine(x) - 11, x + 4, spine(x)], BONE, { round: 2 });
    bulb(bitmap, [x, spine(x)], [6, 4.5], BONE);
  }
});

const skull: Sheet = sheet(112, 72, 1, (bitmap) => {
  limb(
    bitmap,
    [
      [74, 30],
      [86, 14],
      [104, 4],
    ],
    [6, 1],
    "B3C",
  );
  shadePolygon(bitmap, [16, 50, 90, 44, 92, 72, 22, 72], "12", { edge: "." });
  for (let x = 15; x < 62; x += 9) {
    shadePolygon(bitmap, [x - 3, 48, x + 3, 48, x, x === 15 ? 66 : 58], BONE, { round: 2 });
    shadePolygon(bitmap, [x + 2, 68, x + 8, 68, x + 5, 60], BONE, { round: 2 });
  }
  shadePolygon(bitmap, [12, 67, 66, 66, 86, 52, 100, 58, 98, 72, 16, 72], BONE);
  shadePolygon(bitmap, [4, 42, 12, 34, 40, 31, 56, 20, 82, 22, 99, 36, 98, 54, 80, 56, 66, 50, 8, 51], BONE, {
    round: 8,
    texture: (x: number, y: number): number => (Math.abs(noise(x / 14, y / 11, 3) - 0.5) < 0.02 ? -0.6 : 0),
  });
  shadePolygon(bitmap, [52, 36, 72, 28, 77, 37, 70, 44, 58, 42], "12");
  shadePolygon(bitmap, [13, 40, 22, 37, 20, 42], "12");
  limb(
    bitmap,
    [
      [86, 32],
      [99, 24],
      [109, 22],
    ],
    [6, 1],
    BONE,
  );
});

const eggs: Sheet = sheet(76, 44, 2, (bitmap, frame) => {
  for (const [egg, [x, radius]] of (
    [
      [36, 15],
      [14, 11],
      [60, 12],
      [44, 7],
    ] as const
  ).entries()) {
    bulb(bitmap, [x, 44 - radius * 1.2], [radius, radius * 1.35], RAMP.dusk, (u, v) =>
      Math.abs(noise(u * 2 + 5, v * 2 + 5, egg) - 0.5) < 0.04 ? (egg % 2 === frame ? 0.7 : -0.3) : 0,
    );
  }
  for (let x = 5; x < 74; x += 8) bulb(bitmap, [x, 43], [4, 2 + 3 * hash(x, 0)], "RSTU");
});

/** A light climbs its glyphs. */
const monolith: Sheet = sheet(36, 100, 3, (bitmap, frame) => {
  shadePolygon(bitmap, [10, 14, 20, 2, 26, 10, 29, 92, 7, 92], "B3C4", { round: 5 });
  bitmap.rect(15, 20, 6, 64, (x, y) => {
    const glyph = y >> 3;
    const isStroke = y % 8 < 6 && hash(Math.abs(x - 17.5) | 0, y >> 1, 4) < 0.6;
    return isStroke ? dither("1b", Number((glyph + frame) % 3 === 0), x, y, 0) : undefined;
  });
  shadePolygon(bitmap, [4, 91, 32, 91, 35, 100, 1, 100], "B3C4", { round: 2 });
});

export const sheets: Sheets = { lander, dish, watchtower, fence, ribs, skull, eggs, monolith };
