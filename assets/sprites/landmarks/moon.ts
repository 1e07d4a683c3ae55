// The Moon's landmarks, each with a smaller piece that echoes it: a fair, a reactor, a geode and a fallen satellite.

import { type Bitmap, ballLight, dither } from "#engine/art/bitmap";
import { glowing } from "#engine/art/glow";
import { hash, noise } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { mirrored, shadePolygon, turned } from "#engine/art/shapes";
import { type Sheets, sheet } from "#engine/art/sheet";

const STEEL = "2B3C4D";
const PAINTS: readonly string[] = [RAMP.brass, RAMP.ice, RAMP.dusk];

const WHEEL = { x: 104, y: 98, radius: 88, cars: 12 } as const;

export const sheets: Sheets = {
  "big-wheel": glowing(sheet(208, 224, 3, paintWheel), "amber", 24),
  "big-top": sheet(128, 96, 2, paintBigTop),
  bunting: sheet(96, 56, 2, paintBunting),

  reactor: glowing(sheet(208, 176, 3, paintReactor), "cyan", 72),
  "gas-tanks": sheet(72, 76, 2, (bitmap, frame) => {
    paintPipe(bitmap, 6, 30, 60, 6);
    paintTank(bitmap, 2, 2, 34, 74, frame);
    paintTank(bitmap, 42, 20, 28, 56, 1 - frame);
    bitmap.outline();
  }),

  geode: glowing(sheet(192, 160, 2, paintGeode), "violet", 72),
  selenite: glowing(
    sheet(72, 64, 1, (bitmap) => paintCluster(bitmap, 36, 68, 62)),
    "cyan",
    32,
  ),

  "fallen-star": sheet(224, 192, 2, paintSatellite),
  "fallen-fin": sheet(72, 88, 1, (bitmap) => {
    paintSolarWing(bitmap, 24, 96, 88, 0.3);
    bitmap.outline();
  }),
};

function paintAt(index: number): string {
  return PAINTS[index % PAINTS.length] as string;
}

/** The light across a cylinder, from its left side at -1 to its right at 1. */
function roundLight(across: number): number {
  return 0.95 - 0.62 * Math.abs(across + 0.4);
}

function paintWheel(bitmap: Bitmap, frame: number): void {
  const { x, y, radius, cars } = WHEEL;
  const onWheel = (turn: number, reach: number): [x: number, y: number] => [
    x + reach * Math.sin(2 * Math.PI * turn),
    y - reach * Math.cos(2 * Math.PI * turn),
  ];

  for (let spoke = 0; spoke < cars; spoke++) {
    bitmap.line(x, y, ...onWheel(spoke / cars, radius), LETTER.night4);
    for (const side of [-0.5, 0.5])
      bitmap.line(...onWheel((spoke + side) / cars, 52), ...onWheel(spoke / cars, radius), LETTER.night3);
  }
  bitmap.ellipse(x, y, radius + 2, radius + 2, (column, row, u, v) => {
    const reach = Math.hypot(u, v) * (radius + 2);
    if (reach > radius - 2)
      return dither(RAMP.brass, 0.7 - 0.2 * (u + v) - (reach < radius - 1 ? 0.5 : 0), column, row);
    return Math.abs(reach - 52) < 1 || Math.abs(reach - radius + 8) < 0.6 ? LETTER.dusk4 : undefined;
  });

  const leg = [x - 4, y, x + 3, y + 3, x - 42, 216, x - 54, 216];
  for (const corners of [leg, mirrored(leg, x)]) shadePolygon(bitmap, corners, STEEL, { round: 3 });
  shadePolygon(bitmap, [34, 224, 40, 213, 168, 213, 174, 224], STEEL, { round: 3 });
  bitmap.ellipse(x, y, 17, 17, (_, __, u, v) =>
    Math.sin(8 * Math.atan2(v, u)) > 0 ? LETTER.ember6 : LETTER.ember4,
  );
  bitmap.ball(x, y, 9, 9, "NOPQ");

  for (let car = 0; car < cars; car++) {
    const [left, top] = onWheel(car / cars, radius);
    bitmap.ellipse(left, top + 11, 11, 11, LETTER.spaceDark);
    bitmap.ball(left, top + 11, 10, 10, paintAt(car));
    bitmap.rect(left - 7, top + 7, 13, 5, (column) =>
      (column - Math.floor(left) + 8) % 5 === 0 ? LETTER.night2 : LETTER.ember7,
    );
  }
  for (let bulb = 0; bulb < 3 * cars; bulb++) {
    const letter = bulb % 3 === frame ? LETTER.amberLight : LETTER.amberDeep;
    bitmap.rect(...onWheel(bulb / (3 * cars), 52), 2, 2, letter);
    bitmap.rect(...onWheel(Math.floor(bulb / 3) / cars, 23 + 9 * (bulb % 3)), 1, 1, letter);
  }
}

function paintBigTop(bitmap: Bitmap, frame: number): void {
  const canvas = (x: number, y: number, half: number, shade: number): string | undefined => {
    const across = (x - 63.5) / half;
    if (Math.abs(across) > 1) return undefined;
    return dither(
      Math.round(across * 5) % 2 ? RAMP.stone : RAMP.brass,
      roundLight(across) - shade,
      x,
      y,
      0.5,
    );
  };

  bitmap.rect(0, 58, 128, 38, (x, y) =>
    Math.abs(x - 63.5) < 3 * Math.sqrt(y - 68) ? LETTER.ember1 : canvas(x, y, 52, y < 68 ? 0.55 : 0.2),
  );
  bitmap.rect(0, 14, 128, 50, (x, y) => {
    const isUnderHem = y > 58 + 5 * Math.abs(Math.cos(((x - 63.5) * Math.PI) / 12));
    return isUnderHem
      ? undefined
      : canvas(x, y, 2 + 58 * Math.min(1, (y - 14) / 42) ** 1.6, y > 56 ? 0.25 : 0);
  });
  bitmap.rect(63, 2, 2, 13, LETTER.night4);
  shadePolygon(bitmap, [65, 2, 79, 4 + 3 * frame, 65, 9], RAMP.ice, { round: 1 });
  bitmap.outline();
}

function paintBunting(bitmap: Bitmap, frame: number): void {
  const sagAt = (x: number): number => 16 - 11 * ((x - 48) / 45) ** 2;
  for (let x = 3; x < 93; x++) bitmap.set(x, sagAt(x), LETTER.night4);
  for (let flag = 0; flag < 8; flag++) {
    const x = 10 + flag * 11;
    const tip = x + ((flag + frame) % 2);
    shadePolygon(
      bitmap,
      [x - 4, sagAt(x - 4) + 1, x + 4, sagAt(x + 4) + 1, tip, sagAt(x) + 11],
      paintAt(flag).slice(2),
      {
        round: 1,
      },
    );
  }
  for (const x of [2, 92]) {
    bitmap.rect(x, 4, 2, 52, (_, y) => (y % 10 < 5 ? LETTER.ember3 : LETTER.night2));
    bitmap.ball(x + 1, 3, 3, 3, "OPQ");
  }
}

function paintPipe(bitmap: Bitmap, left: number, top: number, width: number, height: number): void {
  bitmap.rect(left, top, width, height, (x, y) => {
    const [across, along] = width > height ? [(y - top) / height, x] : [(x - left) / width, y];
    return dither(RAMP.brass, roundLight(2 * across - 1) - (along % 16 < 2 ? 0.5 : 0.15), x, y, 0.4);
  });
}

function paintTank(
  bitmap: Bitmap,
  left: number,
  top: number,
  width: number,
  height: number,
  level: number,
): void {
  const half = width / 2;
  bitmap.ball(left + half, top + half, half, half, STEEL);
  bitmap.rect(left, top + half, width, height - half, (x, y) =>
    dither(STEEL, roundLight((x - left) / half - 1) - ((y - top - half) % 24 < 2 ? 0.45 : 0.1), x, y, 0.5),
  );
  bitmap.rect(left + half - 3, top + half + 5, 6, 16, LETTER.ocean1);
  bitmap.rect(left + half - 2, top + half + 9 + level, 4, 11 - level, LETTER.ocean6);
}

function paintReactor(bitmap: Bitmap, frame: number): void {
  const [x, y] = [104, 88];
  for (const top of [78, 100]) paintPipe(bitmap, 16, top, 176, 9);
  for (const left of [74, 124]) paintPipe(bitmap, left, 8, 10, 40);
  shadePolygon(bitmap, [62, 2, 146, 2, 140, 13, 68, 13], STEEL, { round: 3 });
  for (const left of [2, 176]) paintTank(bitmap, left, 52, 30, 124, frame);
  shadePolygon(bitmap, [44, 176, 68, 128, 140, 128, 164, 176], STEEL, { texture: () => -0.15 });
  bitmap.rect(50, 165, 108, 6, (column, row) => ((column + row) % 12 < 6 ? LETTER.ember6 : LETTER.ember1));

  bitmap.ellipse(x, y, 66, 66, LETTER.black);
  bitmap.ellipse(x, y, 65, 65, (column, row, u, v) => {
    const [reach, angle] = [Math.hypot(u, v), Math.atan2(v, u)];
    if (reach < 0.56) {
      const swirl = Math.sin(3 * angle + 16 * reach - (2 * Math.PI * frame) / 3);
      return dither("EFGHIJbc", 1.05 - 1.5 * reach + 0.4 * reach * swirl, column, row);
    }
    if (reach < 0.59 || Math.abs(reach - 0.72) < 0.012) return LETTER.spaceDark;
    if (reach < 0.72)
      return dither(RAMP.brass, (Math.sin(16 * angle) > 0.6 ? 0.3 : 0.65) - 0.3 * (u + v), column, row, 0.4);
    const isSeam = Math.abs(Math.sin(6 * angle)) < 0.07;
    return dither(STEEL, 0.15 + ballLight(u, v) - (isSeam ? 0.4 : 0), column, row, 0.5);
  });
  bitmap.outline();
}

/** A crystal of three facets, leaning by `angle` from upright. */
function paintCrystal(
  bitmap: Bitmap,
  x: number,
  y: number,
  length: number,
  angle: number,
  ramp: string,
): void {
  const half = 3 + length / 12;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [tipX, tipY] = [x + sin * length, y - cos * length];

  const [left, top] = [Math.min(x, tipX) - half, Math.min(y, tipY) - half];
  bitmap.rect(left, top, Math.abs(tipX - x) + 2 * half, Math.abs(tipY - y) + 2 * half, (column, row) => {
    const across = (column - x) * cos + (row - y) * sin;
    const along = (column - x) * sin - (row - y) * cos;
    const inset = Math.min(half, (length - along) * 0.7) - Math.abs(across);
    if (along < 0 || inset < 0) return undefined;
    if (inset < 1) return LETTER.spaceDark;
    const facet = across < -half / 3 ? 0.55 : across < half / 3 ? 0.25 : -0.05;
    return dither(ramp, facet + (0.55 * along) / length, column, row, 0.5);
  });
}

function paintCluster(bitmap: Bitmap, x: number, y: number, height: number): void {
  for (const lean of [0.08, -0.35, 0.45, -0.8, 0.9])
    paintCrystal(bitmap, x + lean * 8, y, height * (1 - 0.55 * Math.abs(lean)), lean, "GHIJ6");
}

function paintGeode(bitmap: Bitmap, frame: number): void {
  const [x, y, teeth] = [96, 92, 34];
  bitmap.ellipse(x, y, 90, 88, (column, row, u, v) => dither("1RST", 1 - Math.hypot(u, v), column, row));
  for (let tooth = 0; tooth < teeth; tooth++) {
    const angle = (2 * Math.PI * ((tooth * 7) % teeth)) / teeth;
    const length = 24 + 20 * hash(tooth, 0);
    paintCrystal(bitmap, x - 80 * Math.sin(angle), y + 78 * Math.cos(angle), length, angle, RAMP.dusk);
  }
  bitmap.ellipse(x, y, 94, 90, (column, row, u, v) => {
    const reach = Math.hypot(u, v) + 0.07 * noise(column / 9, row / 9);
    if (reach < 0.84 || reach > 1) return undefined;
    if (reach < 0.9) return dither("UWV5", (reach - 0.84) / 0.06, column, row, 0);
    return dither(STEEL, 0.25 - 0.25 * (u + v) + 0.4 * noise(column / 4, row / 4), column, row, 0.4);
  });
  paintCluster(bitmap, x, 166, 104);
  bitmap.outline();
  for (let glint = 0; glint < 14; glint++)
    bitmap.set(46 + 100 * hash(glint, frame, 1), 40 + 90 * hash(glint, frame, 2), LETTER.violetLight);
}

/** It rises from (x, y), leaning by `angle` from upright. */
function paintSolarWing(bitmap: Bitmap, x: number, y: number, length: number, angle: number): void {
  const top = y - length;
  const corners = [x - 17, y, x - 17, top, x + 2, top, x + 6, top + 14, x + 17, top + 9, x + 17, y];
  shadePolygon(bitmap, turned(corners, angle, x, y), "EFGYH", {
    round: 2,
    edge: LETTER.night4,
    texture(column: number, row: number): number {
      const [across = 0, along = 0] = turned([column, row], -angle, x, y);
      return (across - x + 44) % 11 < 1.2 || along % 9 < 1.2 ? -0.5 : 0.45 * noise(across / 20, along / 20);
    },
  });
}

function paintSatellite(bitmap: Bitmap, frame: number): void {
  const [x, y] = [112, 146];
  paintSolarWing(bitmap, x + 30, y - 20, 92, 0.75);
  for (const [index, angle] of [-1.15, -0.8, -0.45, -0.12, 0.25, 1.3].entries()) {
    const top = y - Math.min(138, 104 / Math.abs(Math.sin(angle)));
    const needle = turned([x - 5, y, x - 1, top, x + 1, top, x + 5, y], angle, x, y);
    const [, , tipX = 0, tipY = 0] = needle;
    shadePolygon(bitmap, needle, RAMP.stone, { round: 2 });
    bitmap.ball(tipX + 1, tipY, 3.5, 3.5, (index + frame) % 2 ? "Pfg" : "MNO");
  }

  bitmap.ellipse(x, y, 59, 59, LETTER.black);
  bitmap.ellipse(x, y, 58, 58, (column, row, u, v) => {
    const band = Math.abs(v + 0.45 * u - 0.25 * Math.sqrt(1 - u * u) + 0.05);
    const isScorched = noise(column / 8, row / 8) < v - 0.1;
    const light = 0.1 + ballLight(u, v) - (isScorched || Math.abs(band - 0.14) < 0.02 ? 0.35 : 0);
    return dither(band < 0.14 ? RAMP.brass : STEEL, light, column, row, 0.6);
  });
  bitmap.ellipse(x - 10, y - 24, 15, 14, LETTER.night1);
  bitmap.ball(x - 10, y - 24, 12, 11, RAMP.ice);
  const rubble = [26, 193, 48, 180, 62, 174, 84, 184, 122, 187, 156, 176, 174, 181, 198, 193];
  shadePolygon(bitmap, rubble, STEEL, {
    texture: (column: number, row: number): number => 0.5 * noise(column / 4, row / 3) - 0.3,
  });
}
