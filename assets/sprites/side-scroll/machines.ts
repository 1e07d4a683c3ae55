// Springs, belts, fans, the ride, the jetpack and the lamp.

import type { Bitmap } from "#engine/art/bitmap";
import { glowing } from "#engine/art/glow";
import { LETTER } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { copyGrid, shadePolygon } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

/** At rest, and then as it settles, sinks and shoots up. */
const spring: Sheet = sheet(24, 24, 4, (bitmap, frame) => {
  const top = [11, 8, 14, 1][frame] as number;
  for (let turn = 0; turn < 4; turn++) {
    const [from, to] = [turn, turn + 1].map((at) => top + 3 + ((18 - top) * at) / 4) as [number, number];
    bitmap.line(turn % 2 ? 17 : 6, from, turn % 2 ? 6 : 17, to, turn % 2 ? LETTER.steel : LETTER.white);
  }
  shadePolygon(bitmap, [3, 24, 4, 21, 20, 21, 21, 24], "456", { round: 2, edge: "." });
  shadePolygon(bitmap, [1, top + 4, 3, top, 21, top, 23, top + 4], RAMP.green, { round: 2, edge: "." });
  copyGrid(bitmap, 10, top + 1, ".77. 7..7");
  bitmap.outline();
});

/** It runs to the right, a pixel to a frame. */
const conveyor: Sheet = sheet(16, 12, 8, (bitmap, frame) => {
  bitmap.fill((x, y) => {
    if (y === 0 || y === 6 || y === 11) return LETTER.black;
    if (y > 6) return LETTER.spaceLight;
    return (x - frame + Math.abs(y - 3) + 8) % 8 < 3
      ? y < 3
        ? LETTER.amberLight
        : LETTER.amber
      : y === 1
        ? LETTER.steel
        : LETTER.steelDark;
  });
  for (const x of [4, 12]) {
    bitmap.ball(x, 9, 2.4, 2.4, "456");
    bitmap.set(x - Number(frame % 4 < 2), 9 - Number((frame + 1) % 4 < 2), LETTER.black);
  }
});

const fan: Sheet = sheet(16, 8, 3, (bitmap, frame) => {
  bitmap.fill((x, y) => {
    if (y === 0 || x === 15) return LETTER.black;
    if (y === 1 || x === 0) return LETTER.steelLight;
    if (y > 5 || x === 14) return LETTER.steelDark;
    return (x + y + frame * 2) % 6 < 2 ? LETTER.cyan : LETTER.cyanDeep;
  });
});

/** The left end, the middle and the right end. */
const ride: Sheet = sheet(16, 16, 3, (bitmap, frame) => {
  bitmap.fill((x, y) => {
    const inset = (frame === 0 ? x : frame === 2 ? 15 - x : 16) - Math.max(0, y - 6);
    if (inset < 0) return undefined;
    if (inset === 0 || y === 0 || y === 15 || y === 6) return LETTER.black;
    if (y < 3) return y === 1 ? LETTER.white : LETTER.steelLight;
    if (y < 6) return (x + y) % 8 < 4 ? LETTER.amber : LETTER.space;
    if (y > 8 && y < 12 && x > 5 && x < 10 && inset > 2) return y === 9 ? LETTER.cyanLight : LETTER.cyan;
    return y < 13 && x > 0 ? LETTER.steel : LETTER.steelDark;
  });
});

function tank(bitmap: Bitmap, left: number, top: number, flame: number): void {
  if (flame > 0) {
    bitmap.ellipse(left + 3, top + 13, 2.5, flame, LETTER.amberDark);
    bitmap.ellipse(left + 3, top + 13, 1.4, flame - 2, LETTER.amberLight);
  }
  copyGrid(
    bitmap,
    left,
    top,
    "..hg.. .hggf. h7ggfe hgggfe 766554 hgggfe hgggfe hgggfe 766554 .5544. .6554. 665544",
  );
}

const jetpack: Sheet = sheet(18, 20, 2, (bitmap, frame) => {
  bitmap.rect(6, 4, 6, 6, LETTER.steel);
  bitmap.rect(8, 5, 2, 3, frame ? LETTER.cyanLight : LETTER.cyan);
  for (const left of [1, 11]) tank(bitmap, left, 1, 4 + frame);
  bitmap.outline();
});

const lamp: Sheet = sheet(16, 36, 1, (bitmap) => {
  bitmap.rect(7, 10, 2, 24, (x) => (x === 7 ? LETTER.steel : LETTER.steelDark));
  shadePolygon(bitmap, [3, 36, 5, 32, 11, 32, 13, 36], "345", { round: 2, edge: "." });
  copyGrid(
    bitmap,
    3,
    1,
    "....65.... ..666554.. 6665555444 .5gh77hg4. .5h7777h4. .5h7777h4. .5gh77hg4. .5fghhgf4. ..555444..",
  );
  bitmap.outline();
});

export const sheets: Sheets = {
  spring,
  conveyor,
  fan,
  ride,
  jetpack: glowing(jetpack, "cyan", 16),
  lamp: glowing(lamp, "amber", 48),
  /** For Help: the field itself is drawn to its size. */
  field: sheet(20, 20, 4, (bitmap, frame) =>
    bitmap.fill((x, y) =>
      x % 19 === 0 || y % 19 === 0
        ? LETTER.violet
        : x % 5 === 2 && (y + 2 * frame + x) % 8 < 2
          ? LETTER.violetLight
          : LETTER.violetDeep,
    ),
  ),
  "jetpack-worn": sheet(8, 26, 3, (bitmap, frame) => {
    tank(bitmap, 1, 1, frame && 4 + 3 * frame);
    bitmap.outline();
  }),
};
