// The Rift Warden: an eye in a ball of stone, ringed by blades that drop away when it falls.

import { bulb, eye, type Gaze } from "#engine/art/creatures";
import { noise } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { shadePolygon, turned } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

const BLADES = 8;

function warden(gaze: Gaze, frames: number): Sheet {
  return sheet(96, 96, frames, (bitmap, frame) => {
    const hasFallen = gaze === "dizzy";

    if (hasFallen) {
      for (const side of [-1, 1]) {
        shadePolygon(bitmap, [48 + side * 18, 76, 48 + side * 44, 53, 48 + side * 34, 76], RAMP.darkIron, {
          round: 3,
        });
        shadePolygon(bitmap, [48 + side * 22, 76, 48 + side * 30, 67, 48 + side * 47, 74], RAMP.darkIron, {
          round: 3,
        });
      }
      bulb(bitmap, [48, 21], [12, 6 + frame], "fgh7");
    } else {
      for (let blade = 0; blade < BLADES; blade++) {
        const angle = (2 * Math.PI * (blade + frame / frames)) / BLADES;
        shadePolygon(
          bitmap,
          turned([48, 1, 55, 16, 48, 26, 41, 16], angle, 48, 48),
          gaze === "angry" ? "nop7" : RAMP.pink,
          { round: 5 },
        );
      }
    }

    bulb(bitmap, [48, 48], [28, 27], "23456", (u, v) =>
      Math.abs(noise(u * 2.4 + 7, v * 2.4 + 7, 3) - 0.5) < 0.03 ? -0.6 : 0,
    );
    bitmap.ellipse(48, 48, 22, 22, (_x, _y, u, v) => {
      const isGlyph = Math.hypot(u, v) > 0.87 && Math.sin(Math.atan2(v, u) * 10) > -0.2;
      return isGlyph ? (hasFallen ? LETTER.space : u + v < 0 ? LETTER.cyanLight : LETTER.cyan) : undefined;
    });
    eye(bitmap, [48, 48], 16, gaze, LETTER.violetDark);
  });
}

export const sheets: Sheets = {
  warden: warden("open", 4),
  "warden-staring": warden("angry", 2),
  "warden-fallen": warden("dizzy", 2),
};
