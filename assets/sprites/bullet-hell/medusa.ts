import { type Bitmap, dither } from "#engine/art/bitmap";
import { LETTER } from "#engine/art/palette";
import { dome, relief, swell } from "#engine/art/relief";
import { copyGrid, shadePolygon } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";
import { TURN } from "#engine/physics/trig";
import { length } from "#engine/physics/vector";

const BELL_FRAMES = 3;
const ARM_FRAMES = 8;
/** In pixels: how far below its centre the bell ends, and how deep its scallops are. */
const HEM = 22;
const SCALLOP = 2.5;
/** Glowing marks on one side of the bell: across, down and radius. */
const SPOTS = [
  [31, 44, 3],
  [38, 49, 2],
  [28, 32, 2.2],
  [36, 36, 1.5],
  [20, 22, 1.8],
  [27, 24, 1.2],
] as const;

/** Jelly is darkest where it is deepest, and gathers light at its rim and hem. `across` runs from -1 to 1. */
function translucence(across: number, y: number): number {
  const rim = Math.max(0, 0.5 - dome(across, Math.min(0, y - 8), 1, 48));
  const hem = swell(0, y - 15 + across * across * 7, 1, 5);
  return 0.9 * rim + 0.28 * hem - 0.3 * swell(across, y + 4, 0.95, 34) - 0.06;
}

/** A ribbed bell with a scalloped hem, which widens and flattens as it beats. */
function paintBell(bitmap: Bitmap, frame: number): void {
  const beat = Math.sin((frame * TURN) / BELL_FRAMES);
  const halfWidth = (y: number): number => 47 + beat * (1 + (y + 20) / 16);
  const rib = (x: number, y: number): number =>
    Math.cos((x / (halfWidth(y) * dome(0, Math.min(0, y - 8), 1, 54))) * 17);

  relief(
    bitmap,
    "sstuup7",
    (x, y) => {
      const body = dome(x, Math.min(0, y - 8), halfWidth(y), 48 - beat);
      if (body === 0 || y > HEM + SCALLOP) return 0;

      const ridge = rib(x, y);
      const hem = HEM - (x * x) / 330 + SCALLOP * ridge - y;
      return hem > 0 ? (24 * body + 0.7 * ridge) * Math.min(1, 0.8 + hem / 22) : 0;
    },
    (x, y) => translucence(x / halfWidth(y), y) + (rib(x, y) < -0.86 ? -0.15 : 0),
  );

  for (const side of [-1, 1]) {
    for (const [x, y, size] of SPOTS)
      bitmap.ellipse(56 + side * x, y, size, size * 1.2, (_x, _y, u, v) =>
        u * u + v * v < 0.3 ? LETTER.pinkLight : LETTER.pink,
      );
  }
  for (let lamp = -4; lamp <= 4; lamp++) {
    const x = (lamp * TURN * halfWidth(20)) / 17 / 2;
    bitmap.ball(56 + x, 61 - (x * x) / 330, 2, 2, (lamp + frame) % 2 ? "nop" : "op7");
  }
  bitmap.outline();
}

function paintCrown(bitmap: Bitmap): void {
  const points = [5, 26, 2, 9, 12, 17, 15, 5, 22, 15, 27, 1, 32, 15, 39, 5, 42, 17, 52, 9, 49, 26, 27, 22];
  shadePolygon(bitmap, points, "efgh", { round: 3 });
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
    bitmap.line(
      24 + lash * 5,
      17,
      24 + lash * 7.4,
      2 + lash * lash * 0.8 + (frame ? 0 : 2),
      LETTER.spaceDark,
    );

  bitmap.fill((x, y) => {
    const depth = opening(x - 23.5) - Math.abs(y - 17.5);
    if (depth < -1.8) return undefined;
    return depth < 0 ? LETTER.black : dither("up77", Math.min(depth / 4, (y - 8) / 8), x, y, 0.3);
  });
}

/** A strand that hangs from (left, 0) and ripples more towards its tip. */
function paintStrand(bitmap: Bitmap, left: number, length: number, phase: number): void {
  for (let y = 0; y < length; y++) {
    const fraction = y / length;
    const middle = 56 + left * (1 + fraction * 0.16) + Math.sin(y / 9 - phase) * (1 + 6 * fraction);
    const half = 1.6 - fraction;
    bitmap.rect(middle - half, y, half * 2, 1, (x) =>
      dither("stu", 0.75 - (0.35 * (x - middle)) / half - 0.45 * fraction, x, y, 0.3),
    );
  }
}

/** A ruffled ribbon: a string of overlapping lobes, the lowest first. */
function paintRuffle(bitmap: Bitmap, left: number, length: number, phase: number): void {
  for (let y = length; y > 0; y -= 2.5) {
    const fraction = y / length;
    const size = 1.2 + 4.6 * (1 - fraction * fraction);
    const x =
      56 +
      left * (1 + fraction * 0.5) +
      Math.sin(y / 11 - phase) * (1 + 5 * fraction) +
      Math.sin(y * 0.95) * size * 0.45;
    bitmap.ball(x, y, size, size * 0.75, fraction > 0.7 ? "smn" : "mnnop");
  }
}

function paintArms(bitmap: Bitmap, frame: number): void {
  const phase = (frame * TURN) / ARM_FRAMES;
  for (const left of [-40, -33, -26, 26, 33, 40])
    paintStrand(bitmap, left, 84 - Math.abs(left) / 2, phase + left / 16);
  for (const left of [-15, 15, 0]) paintRuffle(bitmap, left, 76 - Math.abs(left), phase + left / 22);
  bitmap.outline();
}

/** A pleated frill under the hem, with a ripple that runs along it. */
function paintSkirt(bitmap: Bitmap, frame: number): void {
  bitmap.fill((x, y) => {
    const across = (x - 55.5) / (46 + y * 0.3);
    const pleat = Math.sin(Math.asin(across) * 17 - (frame * TURN) / ARM_FRAMES);
    const toEdge = 23 - 10 * across * across + 2 * pleat - y;
    if (!(toEdge > 0) || y < 2) return undefined;
    return toEdge < 1.5
      ? LETTER.pinkLight
      : dither("smno", 0.95 + 0.25 * pleat - toEdge / 14 - across * 0.15, x, y, 0.3);
  });
  bitmap.outline();
}

function bell(frame: number): Sheet {
  return sheet(112, 88, 1, (bitmap) => paintBell(bitmap, frame));
}

export const sheets: Sheets = {
  // The bell is costly to paint, so each pose has a sheet to itself.
  medusa: bell(0),
  "medusa-wide": bell(1),
  "medusa-narrow": bell(2),
  "medusa-arms": sheet(112, 80, ARM_FRAMES, paintArms),
  "medusa-skirt": sheet(112, 28, ARM_FRAMES, paintSkirt),
  "medusa-crown": sheet(55, 28, 1, paintCrown),
  "medusa-eye": sheet(48, 34, 2, paintEye),
  "medusa-iris": sheet(14, 14, 1, (bitmap) => {
    bitmap.ellipse(7, 7, 7, 7, (x, y, u, v) =>
      length(u, v) > 0.85 ? LETTER.greenDeep : dither("jkl", 0.45 + v * 0.7, x, y, 0.4),
    );
    bitmap.ellipse(7, 7, 2, 5.5, LETTER.black);
    copyGrid(bitmap, 3, 3, "77 77");
  }),
};
