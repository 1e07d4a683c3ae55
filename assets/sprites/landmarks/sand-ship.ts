// A land yacht that the storm wrecked, and the smaller things that show the wind.

import { type Bitmap, dither } from "#engine/art/bitmap";
import { noise } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { shadePolygon } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

/** A square sail that bellies to the right, with a torn foot. */
function paintSail(
  bitmap: Bitmap,
  left: number,
  top: number,
  width: number,
  height: number,
  frame: number,
): void {
  bitmap.rect(left - 8, top, width + 32, height, (x, y) => {
    const down = (y - top) / height;
    const across =
      (x - left - Math.sin(down * 2.6) * (12 + 2 * frame) + down * 5) / (width * (1 + down * 0.15));
    const isTorn = noise(x / 5, y / 9, left + frame * Number(down > 0.75)) < down * down * 0.55;
    if (across < 0 || across > 1 || isTorn) return undefined;
    const light = 0.95 - 0.5 * down - 0.35 * Math.abs(across - 0.3);
    return dither(Math.floor(across * 5) % 2 ? "MNwx" : "NOPQ", light, x, y, 0.6);
  });
  bitmap.rect(left - 4, top - 2, width + 8, 2, LETTER.ember4);
}

function paintWheel(bitmap: Bitmap, centreX: number, centreY: number, radius: number): void {
  bitmap.ellipse(centreX, centreY, radius, radius, (x, y, u, v) => {
    const out = Math.hypot(u, v);
    if (out > 0.78) return dither("A2BC4", 0.55 - 0.3 * (u + v), x, y, 0.4);
    return Math.abs(Math.sin(4 * Math.atan2(v, u))) * out < 0.2 ? LETTER.night3 : undefined;
  });
  bitmap.ball(centreX, centreY, 5, 5, "BC4D");
}

/** `way` is 1 for a wind to the right, and -1 for one to the left. */
function windsock(way: number): Sheet {
  return sheet(60, 52, 2, (bitmap, frame) => {
    bitmap.rect(29, 2, 2, 50, (x) => (x === 29 ? LETTER.night4 : LETTER.night3));
    for (let along = 0; along < 25; along++) {
      const half = 5 - along / 8;
      const middle = 8 + along / 8 + (Math.sin(along / 4 + frame * 3) * along) / 14;
      bitmap.rect(29.5 + way * (along + 2), middle - half, 0.5, 2 * half, (x, y) =>
        dither(Math.floor(along / 5) % 2 ? "OPQ" : "Nwx", y < middle + 1 ? 1 : 0.5, x, y, 0),
      );
    }
    bitmap.outline(LETTER.ember1);
  });
}

export const sheets: Sheets = {
  "sand-ship": sheet(216, 192, 2, (bitmap, frame) => {
    for (const [x, top] of [
      [62, 36],
      [126, 4],
    ] as const) {
      bitmap.rect(x, top, 4, 140 - top, (column) => (column === x ? LETTER.ember5 : LETTER.ember3));
      shadePolygon(bitmap, [x + 4, top + 1, x + 26, top + 3 + 4 * frame, x + 4, top + 8], "GHI", {
        round: 1,
      });
    }
    paintSail(bitmap, 36, 54, 46, 62, frame);
    paintSail(bitmap, 104, 20, 42, 34, frame);
    paintSail(bitmap, 96, 62, 58, 60, frame);
    shadePolygon(bitmap, [176, 132, 213, 116, 214, 119, 178, 139], "MNO", { round: 1 });
    shadePolygon(
      bitmap,
      [8, 116, 46, 118, 50, 133, 150, 136, 194, 127, 178, 154, 150, 172, 34, 170, 16, 150],
      "KLMNOP",
      {
        round: 6,
        texture: (x: number, y: number): number =>
          y % 7 === 0 || (x + 13 * Math.floor(y / 7)) % 34 === 0 ? -0.2 : (140 - y) / 170,
      },
    );
    for (let x = 76; x < 134; x += 18) {
      bitmap.ellipse(x, 148, 5, 5, LETTER.ember1);
      bitmap.ball(x, 148, 3, 3, RAMP.teal);
    }
    for (const x of [19, 28, 37]) bitmap.rect(x, 125, 5, 8, LETTER.amberDeep);
    paintWheel(bitmap, 46, 168, 23);
    paintWheel(bitmap, 156, 173, 20);
    bitmap.outline(LETTER.ember1);
    bitmap.line(129, 14, 212, 116, LETTER.ember3);
    bitmap.line(62, 44, 10, 115, LETTER.ember3);
    bitmap.fill((x, y) => {
      const drift = 19 * Math.sin((x / 216) * Math.PI) * (0.7 + 0.3 * Math.sin(x / 17)) - (192 - y);
      return drift > 0 ? dither("NOP", 1 - drift / 9, x, y) : undefined;
    });
  }),

  windpump: sheet(64, 112, 2, (bitmap, frame) => {
    const halfAt = (y: number): number => 2 + (y - 26) / 7;
    for (const way of [-1, 1]) {
      for (const inset of [0, 1])
        bitmap.line(32 + way * (2 - inset), 26, 32 + way * (14 - inset), 111, LETTER.ember3);
      for (let y = 47; y < 110; y += 16)
        bitmap.line(32 + way * halfAt(y), y, 32 - way * halfAt(y + 16), y + 16, LETTER.ember4);
    }
    bitmap.ellipse(32, 25, 24, 24, (x, y, u, v) => {
      const out = Math.hypot(u, v);
      const turn = Math.sin(12 * Math.atan2(v, u) + frame * Math.PI);
      if (out > 0.4 && turn > -0.2) return dither(RAMP.timber, 0.6 - 0.3 * (u + v), x, y, 0);
      return Math.abs(out - 0.7) < 0.04 || turn > 0.8 ? LETTER.ember2 : undefined;
    });
    bitmap.ball(32, 25, 4, 4, "BC4D");
  }),

  "windsock-right": windsock(1),
  "windsock-left": windsock(-1),
};
