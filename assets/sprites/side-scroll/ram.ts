// The Dust Ram: a drilling tank with a soldier at the helm. When it stalls, its spiked lid flies open.

import { type Bitmap, dither } from "#engine/art/bitmap";
import { bulb, eye, limb } from "#engine/art/creatures";
import { LETTER } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { shadePolygon, turned } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

const ARMOUR = "wxyg";

type Mood = "idle" | "aiming" | "charging" | "stalled";

function ram(mood: Mood): Sheet {
  return sheet(108, 64, 2, (bitmap, frame) => {
    const spin = mood === "stalled" ? 0 : frame;

    limb(
      bitmap,
      [
        [17, 32],
        [12, 26],
        [12, 17],
      ],
      [3, 3],
      RAMP.iron,
    );
    if (mood === "charging")
      limb(
        bitmap,
        [
          [12, 13],
          [8, 8],
          [3 + 2 * frame, 3],
        ],
        [4, 1],
        "rfgh",
      );
    if (mood === "stalled") bulb(bitmap, [10 - frame, 9 - 3 * frame], [4 + frame, 3 + frame], "345");
    paintTurret(bitmap, mood, frame);

    shadePolygon(bitmap, [80, 27, 107, 43, 80, 58], "34567", {
      round: 9,
      texture: (x: number, y: number): number => ((x + y * 0.45 + spin * 3) % 6 < 2 ? -0.35 : 0.1),
    });
    shadePolygon(bitmap, [6, 36, 16, 27, 68, 27, 79, 33, 79, 51, 6, 51], ARMOUR, {
      texture: (x: number, y: number): number =>
        x % 18 === 8 ? -0.4 : x % 18 === 11 && y % 8 === 1 ? 0.5 : -0.05,
    });
    bitmap.rect(10, 40, 66, 4, (x, y) => ((x + y) % 8 < 4 ? LETTER.amber : LETTER.black));
    shadePolygon(bitmap, [76, 28, 82, 26, 82, 59, 76, 56], RAMP.iron, { round: 2 });
    bulb(bitmap, [68, 34], [3, 2.5], mood === "stalled" ? "23" : mood === "charging" ? "op7" : "gh7");
    paintTracks(bitmap, spin);
  });
}

function paintTurret(bitmap: Bitmap, mood: Mood, frame: number): void {
  const isOpen = mood === "stalled";
  const muzzle = isOpen ? 25 : 20;

  limb(
    bitmap,
    [
      [62, 22],
      [80, muzzle],
    ],
    [3.5, 2.5],
    RAMP.iron,
  );
  bulb(
    bitmap,
    [81, muzzle],
    mood === "aiming" ? [4 + frame, 4 + frame] : [2, 3.5],
    mood === "aiming" ? "op7" : RAMP.iron,
  );

  if (isOpen) {
    bulb(bitmap, [52, 14 + frame], [9, 8], RAMP.green);
    for (const x of [49, 57]) eye(bitmap, [x, 13 + frame], 3, "dizzy", LETTER.greenDark);
  }
  shadePolygon(bitmap, [32, 29, 36, isOpen ? 20 : 15, 66, isOpen ? 20 : 15, 71, 29], ARMOUR, { round: 3 });
  if (!isOpen) {
    bitmap.rect(48, 18, 17, 7, LETTER.black);
    for (const x of [53, 60]) eye(bitmap, [x, 21], 2.6, mood === "idle" ? "open" : "angry", LETTER.greenDark);
  }

  const hinge = (corners: readonly number[]): readonly number[] =>
    turned(corners, isOpen ? -2.2 : 0, 36, isOpen ? 19 : 15);
  const reach = isOpen ? 0.6 : 1;
  for (const x of [5, 15, 25].map((along) => 36 + along * reach)) {
    shadePolygon(bitmap, hinge([x - 3, 13, x, isOpen ? 8 : 2, x + 3, 13]), "nop", { round: 2 });
  }
  shadePolygon(bitmap, hinge([35, 16, 38, 11, 36 + 28 * reach, 11, 36 + 31 * reach, 16]), RAMP.iron, {
    round: 2,
  });
}

function paintTracks(bitmap: Bitmap, spin: number): void {
  shadePolygon(bitmap, [2, 52, 7, 47, 72, 47, 77, 52, 72, 63, 7, 63], RAMP.darkIron, {
    round: 3,
    texture: (x: number, y: number): number => ((y < 49 || y > 60) && (x + spin * 2) % 4 < 2 ? 0.45 : -0.25),
  });

  for (let x = 12; x < 70; x += 11) {
    bulb(bitmap, [x, 55], [4.5, 4.5], RAMP.iron);
    bitmap.ellipse(x, 55, 2.5, 2.5, (column, row, u, v) =>
      dither("0g", Number(u * v > 0 === spin > 0), column, row, 0),
    );
  }
}

export const sheets: Sheets = {
  ram: ram("idle"),
  "ram-aiming": ram("aiming"),
  "ram-charging": ram("charging"),
  "ram-stalled": ram("stalled"),
};
