import { type Bitmap, ballLight, dither } from "#engine/art/bitmap";
import { glowing } from "#engine/art/glow";
import { LETTER } from "#engine/art/palette";
import { type Corners, copyGrid, mirrored, type ShapeStyle, shadePolygon } from "#engine/art/shapes";
import { paintFrame, type Sheet, type Sheets, sheet } from "#engine/art/sheet";
import { MOTHERSHIPS } from "#games/invaders/model/mothership/designs";

const STEEL = "234567";
const DARK_STEEL = "12345";
const RED = "mnnrrp";
const VIOLET = "1sstuu";
const GOLD = "efgghh";
const ICE = "abbcd7";
const SOOT = "0112s3";

/** Plates with a dark seam between them. */
const PLATED: ShapeStyle = {
  round: 6,
  texture: (x: number): number => (x % 12 === 0 ? -0.25 : 0) + (x % 12 === 1 ? 0.15 : 0),
};

function centred({ width, height }: Bitmap, corners: Corners): Corners {
  return corners.map((value, at) => value + (at % 2 ? height : width) / 2);
}

/** Shades a part, given for the right side from the bitmap's middle, and its twin on the left. */
function pair(bitmap: Bitmap, corners: Corners, ramp: string, style: ShapeStyle = { round: 2 }): void {
  for (const side of [mirrored(corners, 0), corners])
    shadePolygon(bitmap, centred(bitmap, side), ramp, style);
}

/** Shades one part that lies across the middle, given its right half from the top down. */
function keel(bitmap: Bitmap, half: Corners, ramp: string, style: ShapeStyle = { round: 3 }): void {
  const upwards = half.map((_, at) => half[half.length - 1 - (at ^ 1)] as number);
  shadePolygon(bitmap, centred(bitmap, [...half, ...mirrored(upwards, 0)]), ramp, style);
}

/** A glass dome with the pilot's shadow in it. */
function bridge(bitmap: Bitmap, y: number, radius: number, pilot: string): void {
  const middle = bitmap.width / 2;
  bitmap.ellipse(middle, bitmap.height / 2 + y, radius + 1, radius * 0.8 + 1, LETTER.black);
  bitmap.ball(middle, bitmap.height / 2 + y, radius, radius * 0.8, "abbcd");
  copyGrid(bitmap, middle - 5, bitmap.height / 2 + y - 8, pilot);
}

/** Windows along the hull, which light in turn. */
function lamps(bitmap: Bitmap, y: number, reach: number, frame: number): void {
  for (let step = 0; 20 + step * 6 < reach; step++) {
    for (const side of [-1, 1]) {
      const left = bitmap.width / 2 + side * (20 + step * 6) - 2;
      bitmap.rect(left, bitmap.height / 2 + y - 1, 5, 4, LETTER.black);
      bitmap.rect(
        left + 1,
        bitmap.height / 2 + y,
        3,
        2,
        step % 2 === frame ? LETTER.amberLight : LETTER.amberDark,
      );
    }
  }
}

/** Torn stumps, which the pods hide for as long as they live. */
function sockets(bitmap: Bitmap, offsets: readonly number[], frame: number): void {
  const sparks = frame === 0 ? "0.3g0.f3.0" : "0.3f0.h3.0";
  for (const offset of offsets) {
    copyGrid(
      bitmap,
      bitmap.width / 2 + offset - 5,
      bitmap.height / 2 + 8,
      `0000000000 0454443320 0430330320 ${sparks}`,
    );
  }
}

/** The hull is painted once: only its lamps and sparks differ between the frames. */
function mothership(
  width: number,
  height: number,
  pods: readonly number[],
  paintHull: Sheet["paint"],
): Sheet {
  let hull: Bitmap | undefined;

  return sheet(width, height, 2, (bitmap, frame) => {
    hull ??= paintFrame(sheet(width, height, 1, paintHull), 0);
    bitmap.codes.set(hull.codes);
    lamps(bitmap, 2, width / 2 - 11, frame);
    sockets(bitmap, pods, frame);
  });
}

const warden: Sheet = mothership(124, 60, MOTHERSHIPS.warden.pods, (bitmap) => {
  pair(bitmap, [30, -6, 40, -21, 44, -21, 43, -4], RED);
  pair(bitmap, [10, 4, 40, 4, 34, 13, 10, 16], DARK_STEEL);
  bridge(
    bitmap,
    -14,
    14,
    "...1111... ..111111.. .11111111. .1hh11hh1. .11h11h11. ..111111.. .1.1111.1. 1.1.11.1.1",
  );
  keel(bitmap, [20, -13, 46, -7, 59, -1, 59, 4, 50, 9, 20, 11], STEEL, PLATED);
  pair(bitmap, [22, -11, 45, -6, 47, -2, 22, -4], RED);
  pair(bitmap, [53, -8, 58, -5, 61, 3, 58, 12, 54, 8], RED);
  keel(bitmap, [11, -11, 15, -4, 15, 12, 11, 19], STEEL, { round: 9 });
  keel(bitmap, [7, -8, 9, -5, 2, 2], RED, { round: 2 });
});

const empress: Sheet = mothership(184, 76, MOTHERSHIPS.empress.pods, (bitmap) => {
  pair(bitmap, [17, -12, 27, -32, 27, -10], GOLD);
  pair(bitmap, [7, -18, 14, -35, 18, -14], GOLD);
  keel(bitmap, [0.5, -37, 6, -20], GOLD, { round: 2 });
  pair(bitmap, [46, -6, 62, -22, 65, -22, 61, -2], STEEL);
  pair(bitmap, [10, 4, 70, 3, 58, 13, 48, 9, 26, 16, 10, 17], DARK_STEEL);
  bridge(
    bitmap,
    -15,
    14,
    "1..1..1..1 .11111111. 1111111111 1oo1111oo1 11oo11oo11 .11111111. ..171171.. .1.1111.1.",
  );
  keel(bitmap, [18, -13, 36, -14, 56, -7, 82, -9, 86, 2, 80, 9, 20, 11], VIOLET, PLATED);
  pair(bitmap, [21, -12, 36, -13, 56, -6, 80, -8, 80, -4, 55, -2, 35, -8, 21, -7], GOLD);
  pair(bitmap, [81, -10, 88, -20, 91, 0, 87, 15, 83, 7], STEEL);
  keel(bitmap, [11, -12, 16, -5, 15, 12, 11, 20], STEEL, { round: 9 });
  keel(bitmap, [0.5, -10, 7, -4, 0.5, 3], RED, { round: 2 });
});

/** A cut crystal in a steel girdle. Each face is flat, with a light of its own. */
const prism: Sheet = mothership(100, 84, MOTHERSHIPS.prism.pods, (bitmap) => {
  const face = (light: number): ShapeStyle => ({
    round: 1.5,
    edge: LETTER.cyanDeep,
    texture: (_x: number, y: number): number => light - (y - 30) / 130,
  });

  pair(bitmap, [24, -2, 39, -25, 39, -2], ICE, face(0.05));
  pair(bitmap, [28, 6, 41, 6, 37, 22], ICE, face(-0.05));
  pair(bitmap, [10, -4, 22, -33, 30, -16, 28, -2], ICE, face(-0.15));
  pair(bitmap, [8, 6, 27, 6, 19, 25], ICE, face(0));
  keel(bitmap, [0.5, -41, 16, -22, 18, 0], ICE, face(0.1));
  keel(bitmap, [0.5, -41, 8, -21, 0.5, -4], ICE, face(0.35));
  copyGrid(bitmap, 46, 20, "a......a .a.aa.a. .aaaaaa. aa7aa7aa aaaaaaaa .a.aa.a. a..aa..a");
  keel(bitmap, [16, -4, 42, -2, 48, 3, 42, 8, 16, 10], STEEL, PLATED);
  keel(bitmap, [9, -6, 15, 0, 15, 14, 10, 21], STEEL, { round: 9 });
});

/** A black sun in a burning corona, on scythes of wings. */
const eclipse: Sheet = mothership(168, 116, MOTHERSHIPS.eclipse.pods, (bitmap) => {
  const [middleX, middleY] = [84, 48];
  bitmap.ellipse(middleX, middleY, 48, 48, (x, y, u, v) => {
    const angle = Math.atan2(v, u);
    const flame = 0.84 + 0.1 * Math.cos(angle * 14) + 0.06 * Math.cos(angle * 6);
    const heat = (flame - Math.hypot(u, v)) / (flame - 0.66);
    return heat > 0 ? dither("nrfgh7", heat, x, y, 0.6) : undefined;
  });
  pair(bitmap, [44, -6, 58, -32, 72, -42, 64, -24, 60, -2], VIOLET);
  pair(bitmap, [46, 6, 60, 6, 56, 24, 46, 32, 51, 20], VIOLET);
  pair(bitmap, [68, -6, 82, -24, 80, 2, 82, 22, 68, 10], GOLD);
  keel(bitmap, [28, -14, 52, -9, 74, -5, 77, 3, 72, 10, 28, 13], "12s3t5", PLATED);
  bitmap.ellipse(middleX, middleY, 33, 33, LETTER.black);
  bitmap.ball(middleX, middleY, 32, 32, SOOT);
  pair(bitmap, [5, -14, 22, -26, 19, -16, 9, -11], GOLD, { round: 1 });
  pair(bitmap, [3, -27, 10, -35, 8, -25], RED, { round: 1 });
  pair(bitmap, [12, 8, 21, 8, 15, 30], STEEL);
});

/** A twin gun under a power cell that pulses. */
const pod: Sheet = sheet(24, 24, 4, (bitmap, frame) => {
  pair(bitmap, [2, 2, 6, 2, 6, 11, 2, 11], STEEL);
  keel(bitmap, [7, -10, 11, -6, 11, 1, 7, 6], STEEL);
  bitmap.rect(4, 6, 16, 7, LETTER.black);
  bitmap.rect(5, 7, 14, 5, (x, y) =>
    x % 5 === 4 ? LETTER.black : (frame < 2 ? "dccbb" : "7ddcc").charAt(y - 7),
  );
});

/** An eye behind steel lids, which open as the last pod falls. */
function core(isOpen: boolean, iris = "efgh7"): Sheet {
  return sheet(26, 26, isOpen ? 4 : 1, (bitmap, frame) => {
    const throb = 0.08 * Math.abs(frame - 2);
    bitmap.ball(13, 13, 12, 12, STEEL);
    bitmap.ellipse(13, 13, 10, isOpen ? 10 : 2, LETTER.black);
    bitmap.ellipse(13, 13, 9, isOpen ? 9 : 1, (x, y, u, v) =>
      dither(iris, ballLight(u, v) * 0.5 + 0.55 - 0.4 * Math.hypot(u, v) + throb, x, y, 0.5),
    );
    if (isOpen) bitmap.ellipse(13, 14, 2, 6, LETTER.black);
    bitmap.outline();
  });
}

/** One length of the beam: strands that twist round a white heart. */
const beam: Sheet = sheet(18, 8, 4, (bitmap, frame) => {
  bitmap.fill((x, y) => {
    const width = 8 + Math.sin(((y - frame * 2) / 8) * 2 * Math.PI + (x < 9 ? 0 : Math.PI));
    return dither(".nop77", 1.15 - Math.abs(x - 8.5) / width, x, y, 0);
  });
});

export const sheets: Sheets = {
  warden,
  empress,
  prism: glowing(prism, "cyan", 48),
  eclipse: glowing(eclipse, "amber", 72),
  pod,
  core: glowing(core(true), "amber", 24),
  "core-enraged": glowing(core(true, "mnrop"), "pink", 32),
  "core-shut": core(false),
  beam,
};
