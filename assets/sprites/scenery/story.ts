import { type Bitmap, ballLight, dither } from "#engine/art/bitmap";
import { glowing } from "#engine/art/glow";
import { noise } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { copyGrid, shadePolygon } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";
import { vortex } from "#engine/art/vortex";

const SUIT = "5677";
const FAR_SUIT = "455";
const EYE = ".dd. d7dd dddd dddd dddd cddc .cc.";

function paintHelmet(bitmap: Bitmap): void {
  bitmap.ellipse(56, 22, 17, 16, LETTER.black);
  bitmap.ellipse(56, 22, 16, 15, (x, y, u, v) => dither("45677", 0.2 + ballLight(u, v), x, y, 0));
  bitmap.ellipse(61, 23, 11.5, 10, LETTER.steelDark);
  bitmap.ellipse(61, 23, 10.5, 9, (x, y, u, v) => {
    const rim = Math.hypot(u, v);
    if (rim > 0.66 && rim < 0.86 && u < -0.1 && v < -0.3) return LETTER.cyan;
    return dither("12a", 0.4 + rim * rim * (u + v) * 0.5, x, y, 0);
  });
  bitmap.ellipse(44, 23, 4, 5, LETTER.amberDeep);
  bitmap.ball(44, 23, 3, 4, RAMP.amber);
  copyGrid(bitmap, 58, 20, EYE);
  copyGrid(bitmap, 65, 20, EYE);
}

/** The astronaut from close by, flying to the right and kicking. */
const flyer: Sheet = sheet(88, 64, 2, (bitmap, frame) => {
  const kick = frame * 2;

  shadePolygon(bitmap, [54, 36, 64, 37, 76, 33, 78, 39, 65, 44, 52, 44], FAR_SUIT);
  shadePolygon(bitmap, [75, 31, 82, 29, 85, 33, 83, 38, 77, 40], RAMP.amber, { round: 3 });
  shadePolygon(bitmap, [32, 44, 42, 49, 36, 59, 22, 60 - kick, 21, 54 - kick, 30, 53], FAR_SUIT);
  shadePolygon(bitmap, [16, 52 - kick, 23, 53 - kick, 23, 60 - kick, 19, 63 - kick, 14, 62 - kick], "eefg", {
    round: 3,
  });

  bitmap.line(33, 20, 24 - frame, 7, LETTER.steel);
  bitmap.ball(24 - frame, 6, 2.5, 2.5, "bcd");
  shadePolygon(bitmap, [17, 27, 23, 26, 26, 34, 19, 37], "234");
  shadePolygon(bitmap, [22, 24, 35, 18, 41, 21, 44, 30, 28, 39, 24, 36], RAMP.iron);
  copyGrid(bitmap, 29, 25, "..cc cdcb cb");

  shadePolygon(bitmap, [27, 40, 32, 47, 22, 50, 10, 47 + kick, 11, 40 + kick, 21, 42], SUIT);
  shadePolygon(bitmap, [5, 38 + kick, 12, 40 + kick, 11, 48 + kick, 7, 51 + kick, 2, 50 + kick], RAMP.amber, {
    round: 3,
  });
  shadePolygon(bitmap, [26, 39, 43, 29, 54, 33, 57, 41, 48, 48, 35, 52, 28, 48], SUIT, { round: 7 });
  shadePolygon(bitmap, [29, 38, 32, 36, 39, 50, 36, 52], "345", { edge: "." });
  paintHelmet(bitmap);
  shadePolygon(bitmap, [43, 37, 49, 37, 52, 44, 59, 44, 60, 50, 48, 51, 42, 43], SUIT, {
    round: 3,
    edge: LETTER.spaceLight,
  });
  shadePolygon(bitmap, [58, 43, 64, 42, 67, 46, 65, 51, 59, 51], RAMP.amber, { round: 3 });
});

/** The rift's mouth. It is round, so that it can be turned. */
const whirl: Sheet = sheet(220, 220, 1, (bitmap) => {
  bitmap.ellipse(110, 110, 110, 110, (x, y, u, v) => {
    const fade = Math.min(1, (1 - Math.hypot(u, v)) * 3.2);
    const light = vortex(u, v, noise(x / 14, y / 14) * 0.14) + 0.1;
    return dither(".STstuup7", light * fade, x, y, 0.5);
  });
});

export const sheets: Sheets = { flyer, whirl: glowing(whirl, "violet", 72) };
