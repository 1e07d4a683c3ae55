// The Ice Kraken: the squids' queen, under a crown of icicles that melts back when she dozes.

import { bulb, eye, type Gaze, limb, type Point } from "#engine/art/creatures";
import { noise } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { shadePolygon } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

const SKIN = "sttuup";
const CROWN: readonly Point[] = [
  [-20, 11],
  [20, 11],
  [-11, 4],
  [11, 4],
  [0, 1],
];

function kraken(gaze: Gaze, spread: number, frames: number): Sheet {
  return sheet(96, 96, frames, (bitmap, frame) => {
    const beat = (2 * Math.PI * frame) / frames;
    const isDozing = gaze === "shut";

    for (const arm of [-2, 2, -3, 3, -1, 1]) {
      const curl = Array.from({ length: 7 }, (_, joint): Point => {
        const sway = Math.sin(beat + joint * 0.95 + Math.abs(arm)) * joint * 0.75;
        return [
          48 + arm * (6 + joint * spread) + Math.sign(arm) * sway,
          60 + joint * (6 - Math.abs(arm) * spread * 0.55),
        ];
      });
      limb(bitmap, curl, [5, 1.2], Math.abs(arm) === 2 ? "st" : "stu");
      for (const [x, y] of curl.slice(2, 5)) bitmap.rect(x, y + 1, 2, 1, LETTER.pinkLight);
    }

    for (const side of [-1, 1]) {
      shadePolygon(
        bitmap,
        [48 + side * 20, 24, 48 + side * 43, 30 + 3 * Math.sin(beat), 48 + side * 26, 48],
        RAMP.cyan,
      );
    }
    for (const [x, y] of CROWN) {
      const tip = isDozing ? y + 12 : y;
      shadePolygon(bitmap, [43 + x, y + 21, 48 + x * 1.2, tip, 53 + x, y + 21], "bcd7", { round: 3 });
    }
    if (isDozing) bulb(bitmap, [48, 18], [12, 6 + (frame % 2)], "fgh7");

    bulb(bitmap, [48, 42], [29, 25], SKIN, (u, v) =>
      noise(u * 6 + 9, v * 6 + 9, 4) > 0.74 && v < 0 ? 0.3 : 0,
    );
    for (const x of [35, 61]) eye(bitmap, [x, 48], 8, gaze, LETTER.violetDark);
    bulb(
      bitmap,
      [48, 64],
      gaze === "angry" ? [6 + (frame % 2), 6] : [4, 3],
      gaze === "angry" ? "op77" : "mno",
    );
  });
}

export const sheets: Sheets = {
  kraken: kraken("open", 1, 4),
  "kraken-glaring": kraken("angry", 1.2, 2),
  "kraken-dozing": kraken("shut", 0.35, 2),
};
