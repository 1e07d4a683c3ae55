import { type Bitmap, dither } from "#engine/art/bitmap";
import { bulb, limb } from "#engine/art/creatures";
import { glowing } from "#engine/art/glow";
import { clouds, noise } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { dome, relief } from "#engine/art/relief";
import { mirrored, shadePolygon } from "#engine/art/shapes";
import { type Sheets, sheet } from "#engine/art/sheet";
import { TURN } from "#engine/physics/trig";
import { length, wrap } from "#engine/physics/vector";

const IRON = "123456";
const COPPER = "vwxyh";
const FIRE = "vwrfgh7";
const FIRE_FRAMES = 4;
/** In pixels below the centre: the hoops round the belly. */
const HOOPS: readonly number[] = [-31, 2, 37];

/** Narrow at the shoulders and wide at the belly, like a stove. */
function halfWidth(y: number): number {
  return 27 + 20 * dome(0, y - 10, 1, y < 10 ? 52 : 37);
}

function bellyHeight(x: number, y: number): number {
  return 24 * dome(x, 0, halfWidth(y), 1) * Math.sqrt(dome(0, y, 1, 45));
}

/** A hoop sags in the middle, since the belly is seen from a little above. */
function fromHoop(x: number, y: number): number {
  const level = y - 3 * dome(x, 0, halfWidth(y), 1);
  return Math.min(...HOOPS.map((hoop) => Math.abs(level - hoop + 2)));
}

function paintBelly(bitmap: Bitmap): void {
  const round = (x: number, y: number): number => Math.asin(Math.max(-1, Math.min(1, x / halfWidth(y))));
  const seam = (x: number, y: number): number => Math.abs(wrap(round(x, y) + 0.3, 0.6) - 0.3) * 40;

  relief(bitmap, IRON, bellyHeight, (x, y) => {
    if (seam(x, y) < 0.7 || fromHoop(x, y - 1.5) < 3) return -0.35;
    return 0.22 * clouds(x / 7, y / 16, 3) - 0.2;
  });
  relief(bitmap, COPPER, (x, y) => {
    const off = fromHoop(x, y);
    const body = off < 3 ? bellyHeight(x * 0.96, y) : 0;
    return body > 0 ? 1 + body * 0.25 + 2 * dome((wrap(round(x, y), 0.24) - 0.12) * 38, off, 1.9) : 0;
  });
  bitmap.outline();
}

/** The firebox: barred, and in the later frames thrown open and white-hot. */
function paintMouth(bitmap: Bitmap, frame: number): void {
  const isOpen = frame >= FIRE_FRAMES;
  const arch = (x: number, y: number): number =>
    Math.min(13 - y, 29 - Math.abs(x), y + 14 - (x * x * x * x) / 52_000);

  relief(bitmap, "vwefg", (x, y) => Math.min(2, arch(x, y)));
  bitmap.fill((column, row) => {
    const [x, y] = [column - 30.5, row - 14.5];
    if (arch(x, y) < 3.2) return undefined;

    const along = Math.abs(wrap(x + 4.5, 9) - 4.5);
    const tooth = Math.max(Math.abs(y) - (isOpen ? 6.5 : 0.5), 0) * 0.55 + (isOpen ? 0 : 0.9) - along;
    if (tooth > 0) return tooth < 1 ? LETTER.rustDeep : x % 9 < 0 ? LETTER.spaceLight : LETTER.space;

    const flame = noise(x / 3.2, y / 7 + frame, 5, 64, FIRE_FRAMES);
    return dither(
      FIRE,
      0.3 + y / 36 + flame * 0.5 - Math.abs(x) / 130 + (isOpen ? 0.27 : 0),
      column,
      row,
      0.4,
    );
  });
  bitmap.outline();
}

/** Two portholes under iron brows, which come down when it is angry. */
function paintEyes(bitmap: Bitmap, frame: number): void {
  const brow = frame ? [6, 1, 31, 12, 31, 17, 4, 7] : [6, 2, 30, 6, 31, 11, 4, 8];

  for (const x of [17, 47]) {
    bulb(bitmap, [x, 16], [10.5, 10.5], "vwefg");
    bitmap.ellipse(x, 16, 8, 8, (column, row, u, v) =>
      length(u, v) > 0.88
        ? LETTER.rustDeep
        : dither(frame ? "nrop7" : "xfgh", 1.15 - length(u, v - 0.2), column, row, 0.3),
    );
  }
  for (const corners of [brow, mirrored(brow, 32)]) shadePolygon(bitmap, corners, "23456", { round: 2 });
}

function paintStack(bitmap: Bitmap): void {
  relief(
    bitmap,
    IRON,
    (x, y) => (Math.abs(y) > 16 ? 0 : 6 * dome(x, 0, y < -10 ? 8.5 : 6, 1)),
    (_x, y) => (Math.abs(y + 9.5) < 1 ? -0.5 : -0.1),
  );
  relief(bitmap, COPPER, (x, y) => (Math.abs(y - 1) < 2 ? 3 * dome(x, 0, 7, 1) : 0));
  bitmap.ellipse(10, 2.5, 7, 2, (x, y, u) => dither("wrg", 1 - Math.abs(u), x, y, 0));
  bitmap.outline();
}

/** A rack of mines, one on each flank. */
function paintHopper(bitmap: Bitmap): void {
  for (const [x, y] of [
    [8, 10],
    [19, 9],
    [13, 6],
  ] as const) {
    bulb(bitmap, [x, y], [5, 5], "1345");
    bitmap.rect(x - 1, y - 2, 2, 2, LETTER.red);
  }
  shadePolygon(bitmap, [1, 11, 26, 11, 22, 28, 6, 28], "vwxy", {
    round: 3,
    texture: (x: number, y: number): number => (y > 16 && y < 22 ? (wrap(x + y, 8) < 4 ? 0.5 : -0.6) : 0),
  });
}

/** The two halves of a leg point right, from the joint that they hang by. */
function paintThigh(bitmap: Bitmap): void {
  limb(
    bitmap,
    [
      [8, 9],
      [42, 9],
    ],
    [2.5, 2.5],
    "4567",
  );
  limb(
    bitmap,
    [
      [7, 9],
      [24, 9],
    ],
    [6, 5],
    "2345",
  );
  bitmap.rect(22, 4, 3, 10, (x, y) => dither(COPPER, 1 - (y - 3) / 12, x, y, 0));
  bulb(bitmap, [42, 9], [6, 6], "vwefg");
  bulb(bitmap, [42, 9], [2, 2], "2356");
}

function paintShin(bitmap: Bitmap): void {
  shadePolygon(bitmap, [30, 5, 52, 8, 30, 12], "34567", { round: 2 });
  shadePolygon(bitmap, [3, 4, 14, 1, 36, 4, 36, 13, 14, 16, 3, 13], "12345", {
    texture: (x: number): number => (x % 11 === 3 ? -0.4 : 0.1),
  });
  shadePolygon(bitmap, [32, 3, 37, 3, 37, 14, 32, 14], COPPER, { round: 2 });
}

/** A puff that swells, cools and thins out. */
function paintSmoke(bitmap: Bitmap, frame: number): void {
  const radius = 4 + frame * 1.3;
  bitmap.ellipse(12, 12, radius, radius, (x, y, u, v) =>
    noise(x / 3, y / 3, frame) + 1.15 - frame * 0.1 - length(u, v) < 0.6
      ? undefined
      : dither(frame < 2 ? "xfg" : "34D", 0.5 - 0.4 * (u + v), x, y),
  );
}

function paintMine(bitmap: Bitmap, frame: number): void {
  for (let horn = 0; horn < 8; horn++) {
    const [x, y] = [Math.cos((horn * TURN) / 8), Math.sin((horn * TURN) / 8)];
    bitmap.rect(9 + x * 8, 9 + y * 8, 2, 2, LETTER.steelLight);
  }
  bulb(bitmap, [10, 10], [6.5, 6.5], "2345");
  bitmap.ball(10, 10, 3, 3, frame ? "op7" : "mnr");
  bitmap.outline();
}

export const sheets: Sheets = {
  foundry: sheet(100, 94, 1, paintBelly),
  "foundry-mouth": glowing(sheet(62, 30, 2 * FIRE_FRAMES, paintMouth), "amber", 48),
  "foundry-eyes": sheet(64, 29, 2, paintEyes),
  "foundry-pupil": sheet(3, 6, 1, (bitmap) => bitmap.fill(LETTER.rustDeep)),
  "foundry-stack": sheet(20, 34, 1, paintStack),
  "foundry-hopper": sheet(28, 30, 1, paintHopper),
  "foundry-thigh": sheet(50, 18, 1, paintThigh),
  "foundry-shin": sheet(54, 18, 1, paintShin),
  "foundry-smoke": sheet(24, 24, 6, paintSmoke),
  "foundry-mine": glowing(sheet(20, 20, 2, paintMine), "pink", 16),
};
