import { bulb, eye, limb } from "#engine/art/creatures";
import { LETTER } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { shadePolygon } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

/** Its spines say that it cannot be stomped. About to spit, it rears up and its throat swells. */
function bug(isSpitting: boolean): Sheet {
  return sheet(56, 34, 2, (bitmap, frame) => {
    const head = (isSpitting ? 14 : 20) + frame;

    for (const x of [14, 23, 32])
      limb(
        bitmap,
        [
          [x, 22],
          [x + 6, 25],
          [x + 5 + frame, 32],
        ],
        [1.4, 0.9],
        "34",
      );
    for (const [x, y] of [
      [8, 15],
      [15, 11],
      [23, 10],
      [31, 12],
    ] as const) {
      shadePolygon(bitmap, [x - 3, y + 2, x - 3, y - 8 + frame, x + 3, y + 1], "nop", { round: 2 });
    }
    bulb(bitmap, [19, 19], [16, 10 - frame / 2], RAMP.green, (u, v) =>
      Math.cos(11 * u + 3 * v * v) > 0.75 ? -0.4 : 0,
    );
    bulb(bitmap, [34, 20], [7, 7], "ijk");
    for (const x of [12, 21, 31])
      limb(
        bitmap,
        [
          [x + 3, 24],
          [x - 3, 24 - frame],
          [x - 5, 32],
        ],
        [1.6, 0.9],
        "456",
      );

    if (isSpitting) bulb(bitmap, [43, head + 7], [5 + frame, 4 + frame], "nop7");
    limb(
      bitmap,
      [
        [42, head - 4],
        [44, head - 10],
        [49, head - 11 - frame],
      ],
      [0.8, 0.6],
      LETTER.green,
    );
    for (const side of [-1, 1]) {
      const gape = side * (isSpitting ? 4 : 2 + frame);
      limb(
        bitmap,
        [
          [46, head + 2],
          [50, head + 2 + gape],
          [53, head + 2 + gape / 2],
        ],
        [1.6, 0.6],
        "67",
      );
    }
    bulb(bitmap, [42, head], [6, 5.5], RAMP.green);
    eye(bitmap, [43, head - 1], 3, "angry", LETTER.greenDark);
  });
}

export const sheets: Sheets = { bug: bug(false), "bug-spitting": bug(true) };
