// Each world's own enemy. All wear spines on top, as nothing that can be stomped does.

import type { Bitmap } from "#engine/art/bitmap";
import { bulb, eye, limb } from "#engine/art/creatures";
import { glowing } from "#engine/art/glow";
import { LETTER } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { shadePolygon, turned } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

function spine(bitmap: Bitmap, x: number, y: number, lean: number, ramp = "nop"): void {
  shadePolygon(bitmap, [x - 2.5, y, x + lean, y - 7, x + 2.5, y], ramp, { round: 2 });
}

/** Asleep, stirring and staring. */
const sentry: Sheet = sheet(28, 38, 3, (bitmap, frame) => {
  const head = frame === 0 ? 16 : 14;
  for (const side of [-1, 0, 1]) {
    limb(
      bitmap,
      [
        [14, 23],
        [14 + side * 7, 28],
        [14 + side * 10, 37],
      ],
      [1.6, 1],
      side ? "456" : "34",
    );
    spine(bitmap, 14 + side * 6, head - 6 + Math.abs(side), side * 3);
  }
  bulb(bitmap, [14, head], [10, 9], RAMP.steel);
  eye(bitmap, [15, head], 6, (["shut", "open", "angry"] as const)[frame] ?? "shut", LETTER.steel);
});

function charger(isAngry: boolean): Sheet {
  return sheet(40, 26, 2, (bitmap, frame) => {
    const stride = isAngry ? 6 * frame - 3 : 0;
    const head = (isAngry ? 17 : 14) + frame;
    for (const x of [12, 22])
      limb(
        bitmap,
        [
          [x, 18],
          [x - stride, 24],
        ],
        [2, 1.4],
        "vw",
      );
    for (const x of [9, 15, 21]) spine(bitmap, x, x === 15 ? 8 : 9, -2);
    bulb(bitmap, [16, 14], [13, 7], RAMP.amber, (u, v) => (Math.cos(10 * u + 2 * v * v) > 0.7 ? -0.45 : 0));
    for (const x of [8, 19])
      limb(
        bitmap,
        [
          [x, 19],
          [x + stride, 24],
        ],
        [2, 1.4],
        "wxy",
      );
    limb(
      bitmap,
      [
        [31, head + 1],
        [36, head - 1],
        [38, head - (isAngry ? 5 : 9)],
      ],
      [2.6, 0.7],
      "567",
    );
    bulb(bitmap, [28, head], [6, 5.5], isAngry ? "mnrp" : "wxyQ");
    eye(bitmap, [29, head - 1], 2.6, isAngry ? "angry" : "open", LETTER.rustDark);
  });
}

/** A crack at the height of a roll shows where it is weak. */
const shard: Sheet = sheet(28, 48, 2, (bitmap, frame) => {
  for (const [x, step] of [
    [9, frame],
    [18, 1 - frame],
  ] as const)
    limb(
      bitmap,
      [
        [x, 40],
        [x + 2 * step - 1, 46 - step],
      ],
      [2.2, 1.6],
      "abc",
    );
  shadePolygon(bitmap, [7, 34, 1, 14 + frame, 10, 22], "nop", { round: 2 });
  shadePolygon(bitmap, [20, 34, 27, 11 + frame, 17, 20], "nop", { round: 2 });
  shadePolygon(bitmap, [8, 42, 5, 20, 14, 1 + frame, 23, 20, 20, 42], "abcd7", {
    round: 3,
    texture: (x: number, y: number): number => (x < 14 ? 0.12 : -0.12) + ((x + y) % 11 === 0 ? 0.3 : 0),
  });
  shadePolygon(bitmap, [11, 9, 14, 1 + frame, 17, 9], "nop", { round: 2, edge: "." });
  for (let x = 7; x < 21; x++)
    bitmap.rect(x, 34 + Math.abs((x % 6) - 3), 1, 2, (_, y) => (y % 2 ? LETTER.amber : LETTER.amberDeep));
  eye(bitmap, [15, 21], 4, "angry", LETTER.cyanDark);
});

function seer(isCasting: boolean): Sheet {
  return sheet(40, 40, 4, (bitmap, frame) => {
    for (let ray = 0; ray < 8; ray++) {
      const angle = ((ray + frame / 4) * Math.PI) / 4;
      shadePolygon(
        bitmap,
        turned([17, 10, 20, isCasting ? 1 : 4, 23, 10], angle, 20, 20),
        isCasting ? "op7" : "nop",
        { round: 2 },
      );
    }
    bulb(bitmap, [20, 20], [10, 10], "stuq");
    eye(bitmap, [21, 20], 6, isCasting ? "angry" : "open", LETTER.violetDark);
  });
}

function star(ramp: string): Sheet {
  return sheet(16, 16, 2, (bitmap, frame) => {
    shadePolygon(
      bitmap,
      turned([8, 1, 10, 6, 15, 8, 10, 10, 8, 15, 6, 10, 1, 8, 6, 6], (frame * Math.PI) / 4, 8, 8),
      ramp,
      { round: 2 },
    );
    bitmap.ellipse(8, 8, 2, 2, LETTER.white);
  });
}

export const sheets: Sheets = {
  sentry,
  charger: charger(false),
  "charger-angry": charger(true),
  shard,
  seer: seer(false),
  "seer-casting": glowing(seer(true), "pink", 32),
  star: star("nop"),
  "star-returned": star("bcd"),
};
