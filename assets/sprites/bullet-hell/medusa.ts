import { type Bitmap, dither } from "../../../src/art/bitmap";
import { dome, relief, swell } from "../../../src/art/relief";
import { mould, stamp } from "../../../src/art/shapes";
import { type Sheets, sheet } from "../../../src/art/sheet";
import { TURN } from "../../../src/physics/trig";

const BELL_FRAMES = 4;
const ARM_FRAMES = 8;

/** A ribbed bell with a scalloped hem, which widens and flattens as it beats. */
function paintBell(bitmap: Bitmap, frame: number): void {
  const beat = Math.sin((frame * TURN) / BELL_FRAMES);
  const halfWidth = (y: number): number => 47 + beat * (1 + (y + 20) / 16);
  const rib = (x: number, y: number): number =>
    Math.cos((x / (halfWidth(y) * dome(0, Math.min(0, y - 8), 1, 54))) * 17);

  relief(
    bitmap,
    "1stup7",
    (x, y) => {
      const body = dome(x, Math.min(0, y - 8), halfWidth(y), 48 - beat);
      const hem = 22 - (x * x) / 330 + 2.5 * rib(x, y) - y;
      return body > 0 && hem > 0 ? (24 * body + 0.7 * rib(x, y)) * Math.min(1, 0.8 + hem / 22) : 0;
    },
    (x, y) => 0.3 * swell(x, y - 2, 40, 24) - 0.14,
  );

  for (let lamp = -4; lamp <= 4; lamp++) {
    const x = (lamp * TURN * halfWidth(20)) / 17 / 2;
    bitmap.ball(56 + x, 61 - (x * x) / 330, 2, 2, (lamp + frame) % 2 ? "nop" : "op7");
  }
  bitmap.outline();
}

function paintCrown(bitmap: Bitmap): void {
  const points = [5, 26, 2, 9, 12, 17, 15, 5, 22, 15, 27, 1, 32, 15, 39, 5, 42, 17, 52, 9, 49, 26, 27, 22];
  mould(bitmap, points, "efgh", { round: 3 });
  for (const [x, y] of [
    [13, 21],
    [27, 17],
    [41, 21],
  ] as const)
    bitmap.ball(x, y, 2.6, 2.6, "mnop");
}

/** Half shut, then wide. */
function paintEye(bitmap: Bitmap, frame: number): void {
  const opening = (x: number): number => (frame ? 12 : 9.5) * (1 - (x / 21) ** 2);
  for (let lash = -3; lash <= 3; lash++)
    bitmap.line(24 + lash * 5, 17, 24 + lash * 7.4, 2 + lash * lash * 0.8 + (frame ? 0 : 2), "1");

  bitmap.fill((x, y) => {
    const depth = opening(x - 23.5) - Math.abs(y - 17.5);
    if (depth < -1.8) return undefined;
    return depth < 0 ? "0" : dither("up77", Math.min(depth / 4, (y - 8) / 8), x, y, 0.3);
  });
}

/** A strand that hangs from (left, 0) and ripples more towards its tip. */
function paintStrand(
  bitmap: Bitmap,
  left: number,
  length: number,
  girth: number,
  phase: number,
  ramp: string,
): void {
  for (let y = 0; y < length; y++) {
    const share = y / length;
    const middle = 56 + left * (1 + share * 0.16) + Math.sin(y / 9 - phase) * (1 + 6 * share);
    const half = 0.6 + girth * (1 - share) * (1 + 0.35 * Math.sin(y * 0.9 - phase * 2));
    bitmap.rect(middle - half, y, half * 2, 1, (x) =>
      dither(ramp, 0.75 - (0.35 * (x - middle)) / half - 0.45 * share, x, y, 0.3),
    );
  }
}

function paintArms(bitmap: Bitmap, frame: number): void {
  const phase = (frame * TURN) / ARM_FRAMES;
  for (const left of [-40, -31, -22, 22, 31, 40])
    paintStrand(bitmap, left, 72 - Math.abs(left) / 2, 0.9, phase + left, "stu");
  for (const left of [-14, 14, -5, 5])
    paintStrand(bitmap, left, 76 - Math.abs(left), 4, phase + left / 3, "smnu");
  bitmap.outline();
}

export const sheets: Sheets = {
  medusa: sheet(112, 88, BELL_FRAMES, paintBell),
  "medusa-arms": sheet(112, 78, ARM_FRAMES, paintArms),
  "medusa-crown": sheet(55, 28, 1, paintCrown),
  "medusa-eye": sheet(48, 34, 2, paintEye),
  "medusa-iris": sheet(14, 14, 1, (bitmap) => {
    bitmap.ellipse(7, 7, 7, 7, (x, y, u, v) =>
      Math.hypot(u, v) > 0.85 ? "i" : dither("jkl", 0.45 + v * 0.7, x, y, 0.4),
    );
    bitmap.ellipse(7, 7, 2, 5.5, "0");
    stamp(bitmap, 3, 3, "77 77");
  }),
};
