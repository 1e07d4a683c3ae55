// The Lantern Sea: its jellyfish, great and small, and its kelp.

import { type Bitmap, dither } from "#engine/art/bitmap";
import { glowing } from "#engine/art/glow";
import { hash } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { type Sheets, sheet } from "#engine/art/sheet";

const FRAMES = 4;

function phaseOf(frame: number): number {
  return (2 * Math.PI * frame) / FRAMES;
}

/** (middle, rim) is the middle of the bell's lower edge. All else is in proportion to `size`, its half width. */
function paintJellyfish(bitmap: Bitmap, middle: number, rim: number, size: number, phase: number): void {
  const half = size * (1 + 0.03 * Math.sin(phase));
  const threads = Math.ceil(size / 5) + 2;
  for (let thread = 0; thread < threads; thread++) {
    const across = (2 * thread) / (threads - 1) - 1;
    const length = size * (1.1 + 0.65 * hash(thread, size));
    for (let down = 0; down < length; down++) {
      const sway = Math.sin((5 * down) / size - phase + thread) * down * 0.06;
      const isBead = (down + thread * 7) % 23 === 0;
      const letter = isBead ? LETTER.cyan : down < length * 0.6 ? LETTER.ocean6 : LETTER.ocean5;
      bitmap.set(middle + across * (half * 0.92 - down * 0.12) + sway, rim + down, letter);
    }
  }
  for (const arm of [-1.5, 1.5, -0.5, 0.5]) {
    const length = size * (1.85 - 0.3 * Math.abs(arm));
    for (let down = 0; down < length; down++) {
      const along = down / length;
      const width = 1 + size * 0.14 * (1 - along) * (1 + 0.35 * Math.sin(down * 0.6 + arm * 3));
      const left =
        middle + size * (0.2 * arm + 0.12 * along * Math.sin(7 * along - phase + 2 * arm)) - width / 2;
      bitmap.rect(left, rim + down, width, 1, (x, y) => dither("UVWW", 1 - (x - left) / width, x, y));
    }
  }
  bitmap.ellipse(middle, rim, half, size * 0.8, (x, y, u, v) => {
    const rib = Math.abs(Math.sin((7 * u) / Math.sqrt(1.02 - v * v * (v < 0 ? 1 : 0))));
    const hem = 0.04 + 0.11 * rib;
    if (v > hem) return undefined;
    if (v > hem - 2 / size) return LETTER.violet;
    const heart = Math.max(0, 1 - Math.hypot(u * 1.7, (v + 0.3) * 2.2));
    const skin = (u * u + v * v) ** 3;
    const light = 0.18 + 0.95 * heart + 0.5 * skin - 0.1 * u + (rib < 0.2 ? 0.17 : 0);
    return hash(x - middle, y - rim) > 0.992 ? LETTER.cyan : dither("TUVWuq", light, x, y);
  });
}

export const sheets: Sheets = {
  "great-jellyfish": glowing(
    sheet(160, 196, FRAMES, (bitmap, frame) => paintJellyfish(bitmap, 80, 62, 72, phaseOf(frame))),
    "violet",
    72,
  ),

  jellies: glowing(
    sheet(80, 72, FRAMES, (bitmap, frame) => {
      paintJellyfish(bitmap, 38, 24, 16, phaseOf(frame));
      paintJellyfish(bitmap, 11, 48, 9, phaseOf(frame + 1));
      paintJellyfish(bitmap, 68, 10, 8, phaseOf(frame + 2));
    }),
    "violet",
    32,
  ),

  kelp: sheet(64, 104, FRAMES, (bitmap, frame) => {
    for (const [root, height] of [
      [14, 66],
      [48, 80],
      [31, 98],
    ] as const) {
      for (let up = 0; up <= height; up++) {
        const x = root + Math.sin(up / 15 - phaseOf(frame) + root) * up * 0.04;
        const y = bitmap.height - up;
        const side = up % 12 === 0 ? 1 : -1;
        bitmap.rect(x, y, 2, 1, LETTER.greenDeep);
        if (up === height) bitmap.ball(x + 1, y, 3, 3, "IJb");
        else if (up % 6 === 0 && up < height - 8)
          for (let out = 1; out < 9; out++)
            bitmap.rect(
              x + side * out,
              y - (out * out) / 8,
              1,
              4 - Math.abs(out - 4) / 2,
              side < 0 ? "X" : "I",
            );
      }
    }
  }),
};
