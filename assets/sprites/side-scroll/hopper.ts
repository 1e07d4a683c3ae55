// The Crater Hopper: a toad of moon rock. Its spines sink when it is dazed, and bare a soft spot.

import { bulb, eye, type Gaze, limb, type Point } from "#engine/art/creatures";
import { noise } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { shadePolygon } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

const STONE = "34567";
const SPINES: readonly Point[] = [
  [25, 15],
  [35, 7],
  [47, 3],
  [59, 4],
];

interface Pose {
  /** How far the body sits below its usual height, in pixels. */
  readonly sag: number;
  readonly gaze: Gaze;
  readonly knee: Point;
  readonly toe: Point;
  readonly hand: Point;
}

function hopper({ sag, gaze, knee, toe, hand }: Pose, frames: number): Sheet {
  return sheet(104, 72, frames, (bitmap, frame) => {
    const top = 15 + sag + frame;
    const isDazed = gaze === "dizzy";

    limb(
      bitmap,
      [
        [72, top + 34],
        [hand[0] + 6, hand[1] - 9],
        [hand[0] + 11, hand[1]],
      ],
      [5, 3],
      "234",
    );
    for (const [x, y] of SPINES) {
      const tall = isDazed ? 3 : 13;
      shadePolygon(bitmap, [x - 5, top + y + 6, x - 4, top + y - tall, x + 6, top + y + 4], RAMP.pink, {
        round: 3,
      });
    }
    if (isDazed) bulb(bitmap, [48, top + 2], [13, 7 + frame], "fgh7");

    bulb(bitmap, [50, top + 25], [37, 23], STONE, craters);
    bulb(bitmap, [76, top + 33], [18, 11 + frame], RAMP.cyan);
    eye(bitmap, [86, top + 6], 6, gaze, LETTER.steelDark);
    bulb(bitmap, [77, top + 21], [23, 13], STONE, (u, v) => 0.6 * craters(v, u));

    limb(
      bitmap,
      [
        [63, top + 23],
        [70, top + 27],
        [86, top + 27],
        [98, top + 24],
      ],
      [0.6, isDazed ? 2 : 0.6],
      LETTER.pinkDeep,
    );
    for (const x of [72, 80, 88])
      shadePolygon(bitmap, [x, top + 28, x + 2, top + 22, x + 4, top + 28], "677", { round: 1 });
    if (isDazed)
      limb(
        bitmap,
        [
          [92, top + 27],
          [97, top + 31],
          [97, top + 38 + frame],
        ],
        [2.5, 3.5],
        "nop",
      );
    eye(bitmap, [72, top + 10], 8, gaze, LETTER.steel);

    limb(
      bitmap,
      [[62, top + 36], [hand[0] - 7, hand[1] - 8], hand, [hand[0] + 6, hand[1]]],
      [6, 2.5],
      RAMP.iron,
    );
    limb(bitmap, [knee, [toe[0] - 18, toe[1] - 1], toe], [7, 2.5], RAMP.iron);
    limb(bitmap, [[27, top + 33], knee], [13, 8], RAMP.iron);
  });
}

function craters(u: number, v: number): number {
  const height = noise(u * 4.5 + 9, v * 3.2 + 9, 11);
  return height > 0.7 ? -0.3 : height > 0.62 ? 0.15 : 0;
}

export const sheets: Sheets = {
  hopper: hopper({ sag: 0, gaze: "open", knee: [38, 52], toe: [38, 68], hand: [72, 68] }, 2),
  "hopper-crouching": hopper({ sag: 7, gaze: "angry", knee: [40, 55], toe: [38, 68], hand: [76, 68] }, 1),
  "hopper-leaping": hopper({ sag: -3, gaze: "angry", knee: [19, 56], toe: [24, 68], hand: [84, 62] }, 1),
  "hopper-dazed": hopper({ sag: 8, gaze: "dizzy", knee: [16, 61], toe: [26, 68], hand: [82, 68] }, 2),
};
