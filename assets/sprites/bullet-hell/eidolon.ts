// A mask like the Moon, one half in daylight and the other in night.

import { type Bitmap, dither } from "#engine/art/bitmap";
import { craterLight } from "#engine/art/craters";
import { bulb, limb } from "#engine/art/creatures";
import { glowing } from "#engine/art/glow";
import { hash, noise } from "#engine/art/noise";
import { CLEAR, LETTER } from "#engine/art/palette";
import { dome, relief, swell } from "#engine/art/relief";
import { copyGrid, shadePolygon } from "#engine/art/shapes";
import { type Sheets, sheet } from "#engine/art/sheet";
import { TURN } from "#engine/physics/trig";
import { length } from "#engine/physics/vector";

const PORCELAIN = "34567";
const NIGHT = "01RSTUV";
const VEIL_FRAMES = 4;

function outline(x: number, y: number): number {
  return dome(x, y + 6, 39 - Math.max(0, y) * 0.16, y < -6 ? 41 : 53);
}

function maskHeight(x: number, y: number): number {
  const side = Math.abs(x);
  if (outline(x, y) === 0) return 0;

  const brow =
    3 * swell(side - 15, y + 15 - (side - 15) ** 2 / 40, 18, 6) - 5 * swell(side - 16, y + 4, 13, 9);
  const nose = 5 * swell(x, y - 3, 5, 20) + 4 * swell(x, y - 14, 8, 5);
  const cheek = 4 * swell(side - 21, y - 12, 13, 10) + 3 * swell(x, y - 39, 10, 6);
  const lips = 2.6 * swell(x, y - 24.5, 12, 3.2) + 3 * swell(x, y - 30, 9, 3.6);
  return 1 + 21 * outline(x, y) + brow + nose + cheek + lips;
}

/** Where day ends: a crescent's edge, broken like a shell. */
function isNight(x: number, y: number): boolean {
  return x > 9 * dome(0, y, 1, 50) - 5 + 5 * noise(0, y / 4, 2);
}

function paintMask(bitmap: Bitmap): void {
  relief(bitmap, PORCELAIN, maskHeight, (x, y) =>
    outline(x, y) < 0.8 || y < -20 ? 0.06 + 0.25 * craterLight(x / 11 + 9, y / 11 + 9, 4, 0.7) : 0.08,
  );
  relief(
    bitmap,
    NIGHT,
    (x, y) => (isNight(x - 2, y) ? maskHeight(x, y) : 0),
    () => 0.2,
  );

  bitmap.fill((column, row) => {
    const [x, y] = [column - 40.5, row - 48.5];
    if (outline(x, y) === 0 || !isNight(x, y)) return undefined;
    if (!isNight(x - 3, y)) return isNight(x - 1.5, y) ? LETTER.amberDark : LETTER.amberLight;
    if (outline(x + 2, y) === 0) return LETTER.violet;
    return hash(column, row, 7) > 0.982 ? LETTER.violetLight : undefined;
  });
  bitmap.outline();
}

/** The holes of the eyes and the mouth, and a third eye that opens with them. */
function paintFeatures(bitmap: Bitmap, frame: number): void {
  const almond = (x: number, y: number, wide: number, tall: number, slant: number, ramp: string): void =>
    bitmap.rect(x - wide, y - 9, wide * 2, 18, (column, row) => {
      const u = (column + 0.5 - x) / wide;
      const depth = tall * (1 - u * u) - Math.abs(row + 0.5 - y - slant * u);
      return depth < -0.6 ? undefined : dither(ramp, depth / tall, column, row, 0.2);
    });

  for (let drop = 0; drop < 17; drop++)
    bitmap.set(15, 34 + drop, drop % 6 < 5 ? LETTER.violetDark : undefined);
  almond(16, 30, 11, frame ? 6 : 4, 2, "0001");
  almond(48, 30, 11, frame ? 6 : 4, -2, frame ? "nop77" : "tuq7");
  almond(32, 61, frame ? 7 : 10, frame ? 5 : 0.7, 0, frame ? "00mno" : "11");
  copyGrid(
    bitmap,
    28,
    4,
    frame
      ? "...n... ..non.. .nopon. nop7pon nop0pon nop7pon .nopon. ..non.. ...n..."
      : "....... ...f... ..fgf.. .fghgf. .fh7hf. .fghgf. ..fgf.. ...f...",
  );
}

/** The light that gets round it, as in an eclipse. */
function paintCorona(bitmap: Bitmap): void {
  bitmap.ellipse(76, 76, 76, 76, (x, y, u, v) => {
    const turn = Math.atan2(v, u) / TURN + 0.5;
    const ray = 0.66 + 0.2 * noise(turn * 40, 0, 1, 40) + 0.14 * Math.abs(Math.cos(turn * TURN * 4)) ** 9;
    const light = (ray - length(u, v)) / (ray - 0.52);
    if (length(u, v) < 0.6) return length(u, v) > 0.58 ? LETTER.amberLight : LETTER.black;
    return light < 0 ? undefined : dither(".STVuq", light * 1.1, x, y, 0.8);
  });
}

/** Streamers of night that hang where a body would be. */
function paintVeil(bitmap: Bitmap, frame: number): void {
  bitmap.fill((x, y) => {
    const across = (x - 40 + Math.sin(y / 8 - (frame * TURN) / VEIL_FRAMES) * y * 0.06) / (26 + y * 0.16);
    const fold = Math.cos(across * 11);
    const left = 44 + 9 * fold - 20 * across * across - y;
    if (Math.abs(across) > 1 || left < 0) return undefined;
    if (hash(x, y + frame) > 0.985) return LETTER.violetLight;
    return left < 2
      ? LETTER.violet
      : dither("RSTUV", 0.35 + 0.3 * Math.sin(across * 11) + y / 130, x, y, 0.5);
  });
}

/** The hand on the right of the screen, with an eye in its palm: at rest, then spread. */
function paintHand(bitmap: Bitmap, frame: number): void {
  const spread = frame ? 1.7 : 0.8;
  limb(
    bitmap,
    [
      [17, 39],
      [9, 33],
      [6 - spread, 25],
    ],
    [3, 1.4],
    "4567",
  );
  for (const [finger, reach] of [22, 26, 24, 18].entries()) {
    const x = 15.5 + finger * 4.4;
    const lean = (finger - 1.3) * spread;
    limb(
      bitmap,
      [
        [x, 30],
        [x + lean * 1.4, 30 - reach * 0.55],
        [x + lean * 2.2, 30 - reach],
      ],
      [2.3, 1.2],
      "4567",
    );
  }
  shadePolygon(bitmap, [13, 29, 31, 29, 31, 39, 26, 49, 23, 45, 20, 51, 14, 40], "4567", { edge: CLEAR });
  bulb(bitmap, [22, 36], [4, frame ? 3.5 : 1.6], frame ? "nop" : "stu");
  bitmap.outline();
}

/** A sliver of mirror, with a glint that runs along it. */
function paintShard(bitmap: Bitmap, frame: number): void {
  shadePolygon(bitmap, [1, 7, 8, 1, 25, 6, 7, 11], "stuq7", {
    round: 1,
    texture: (x: number, y: number): number =>
      (y < 6 ? 0.2 : -0.2) + (Math.abs(x + y - 8 - frame * 6) < 2 ? 0.6 : 0),
  });
}

export const sheets: Sheets = {
  eidolon: sheet(82, 98, 1, paintMask),
  "eidolon-features": sheet(64, 68, 2, paintFeatures),
  "eidolon-pupil": glowing(
    sheet(5, 5, 1, (bitmap) => copyGrid(bitmap, 0, 0, ".nnn. no7on n707n no7on .nnn.")),
    "pink",
    16,
  ),
  "eidolon-corona": sheet(152, 152, 1, paintCorona),
  "eidolon-veil": sheet(80, 56, VEIL_FRAMES, paintVeil),
  "eidolon-hand": sheet(42, 54, 2, paintHand),
  "eidolon-shard": sheet(26, 13, 6, paintShard),
};
