import type { Bitmap } from "#engine/art/bitmap";
import { LETTER } from "#engine/art/palette";
import { dome, relief, swell } from "#engine/art/relief";
import { copyGrid } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";
import { TURN } from "#engine/physics/trig";
import { length } from "#engine/physics/vector";

const BRASS = "vwefgh";
const TEETH = 20;
const WHEEL_FRAMES = 4;

/** Its frames turn it by one tooth, so that the light stays where it is. */
function paintWheel(bitmap: Bitmap, frame: number): void {
  relief(bitmap, BRASS, (x, y) => {
    const reach = Math.sqrt(x * x + y * y);
    if (reach < 37 || reach > 53) return 0;

    const tooth = Math.cos(TEETH * Math.atan2(y, x) - (frame * TURN) / WHEEL_FRAMES);
    const rim = 46.5 + Math.max(0, Math.min(6, 9 * tooth + 2));
    const rivet = tooth > 0.6 ? 1.6 * dome(reach - 42.5, (1 - tooth) * 5, 2) : 0;
    return Math.min(2.4, rim - reach, reach - 37) + rivet;
  });
  bitmap.outline();
}

/** A night-blue dial with the hours, and the sun's rays over it. */
function paintDial(bitmap: Bitmap, frame: number): void {
  bitmap.ellipse(40, 40, 39, 39, (_x, _y, u, v) => {
    const reach = length(u, v);
    if (reach > 0.83 && Math.cos(12 * Math.atan2(v, u)) < -0.93) return LETTER.steelLight;
    return reach > 0.93 || length(u - 0.1, v - 0.12) > 0.98 ? LETTER.spaceDark : LETTER.violetDeep;
  });
  relief(bitmap, "wxfgh", (x, y) => {
    const reach = length(x, y);
    // The face hides the middle.
    if (reach < 22 || reach > 39) return 0;

    const ray = Math.cos(12 * Math.atan2(y, x) + Math.sin(reach / 2.4 + (frame * TURN) / 3) * 0.6);
    return (29.5 + 7 * ray - reach) * 0.3;
  });
}

function faceHeight(x: number, y: number): number {
  const side = Math.abs(x);
  if (dome(x, y, 25) === 0) return 0;

  const brow = 2.6 * swell(side - 9, y + 11 + (side - 9) * 0.3, 11, 4) - 3 * swell(side - 10, y + 4, 8, 5);
  const nose = 4 * swell(x, y + 1, 4, 12) + 3.4 * swell(x, y - 5, 6.5, 4);
  const cheek = 3 * swell(side - 14, y - 7, 8) + 2 * swell(x, y - 20, 7, 4);
  return 15 * dome(x, y, 25) + brow + nose + cheek + 2 * swell(x, y - 13, 10, 4.5);
}

const EYES: readonly string[] = [
  "..vvvvvvv.. .v7777777v. v777777777v .e7777777e. ..eeeeeee..",
  "..vvvvvvv.. .vop777pov. vop77777pov .nop777pon. ..nnnnnnn..",
];
const MOUTHS: readonly string[] = [
  "...eee.eee... .eevvvvvvvee. ev..hhhhg..ve ....ffffe....",
  "...vvvvvvv... ..v7777777v.. .vmnoopoonmv. ..vmnooonmv.. ...vvvvvvv... ....hhhgg....",
];

/** Calm, then blazing. */
function paintFace(bitmap: Bitmap, frame: number): void {
  relief(bitmap, "wefgh7", faceHeight, () => -0.02);
  bitmap.outline(LETTER.rustDeep);
  for (const left of [12, 31]) copyGrid(bitmap, left, 21, EYES[frame] as string);
  copyGrid(bitmap, 21, 38, MOUTHS[frame] as string);
}

function planet(size: number, ramp: string): Sheet {
  return sheet(size + 2, size + 2, 1, (bitmap) => {
    relief(
      bitmap,
      ramp,
      (x, y) => (size / 2) * dome(x, y, size / 2),
      (x, y) => 0.12 * Math.sin(y * 1.3 + x * 0.4),
    );
    bitmap.outline();
  });
}

export const sheets: Sheets = {
  orrery: sheet(108, 108, WHEEL_FRAMES, paintWheel),
  "orrery-dial": sheet(80, 80, 3, paintDial),
  "orrery-face": sheet(54, 54, 2, paintFace),
  "orrery-pupil": sheet(4, 4, 1, (bitmap) => copyGrid(bitmap, 0, 0, "s00s 0700 0000 s00s")),
  "orrery-moon": planet(9, "23456"),
  "orrery-mars": planet(12, "vwxy"),
  "orrery-giant": planet(16, "1ab5"),
};
