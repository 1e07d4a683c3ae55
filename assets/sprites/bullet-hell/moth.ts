import { type Bitmap, ballLight, dither } from "#engine/art/bitmap";
import { bulb, limb, type Point } from "#engine/art/creatures";
import { glowing } from "#engine/art/glow";
import { hash, noise } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { type Sheets, sheet } from "#engine/art/sheet";
import { degrees } from "#engine/physics/trig";
import { length, lerp } from "#engine/physics/vector";

const SCALES = "EFGHIJ6l";
const FUR = "3456l7";

/** A right wing, as a fan about its root. */
interface Wing {
  readonly root: Point;
  /** In degrees: its front and back edges. */
  readonly from: number;
  readonly to: number;
  /** In pixels: how far it reaches, at even steps from the one edge to the other. */
  readonly reaches: readonly number[];
  readonly veins: number;
  /** The middle and the radius of the rings round its lantern. */
  readonly spot: readonly [x: number, y: number, radius: number];
}

const FOREWING: Wing = {
  root: [2, 52],
  from: -36,
  to: 18,
  reaches: [52, 92, 106, 106, 97, 88, 83, 80, 76, 62],
  veins: 7,
  spot: [60, 39, 17],
};
const HINDWING: Wing = {
  root: [2, 4],
  from: 4,
  to: 84,
  reaches: [56, 68, 70, 68, 65, 64, 72, 92, 70, 48, 34],
  veins: 8,
  spot: [38, 29, 11],
};

/** `across` runs from 0 at the front edge to 1 at the back. */
function reachOf({ reaches, veins }: Wing, across: number): number {
  const at = across * (reaches.length - 1);
  const before = reaches[Math.floor(at)] as number;
  const scallop = 2 * Math.abs(Math.sin(across * veins * Math.PI));
  return lerp(before, reaches[Math.ceil(at)] as number, at % 1) + scallop - 2;
}

/** Whole, then moth-eaten. */
function paintWing(bitmap: Bitmap, wing: Wing, frame: number): void {
  const { root, from, to, veins, spot } = wing;

  bitmap.fill((x, y) => {
    const reach = length(x - root[0], y - root[1]);
    const across = (Math.atan2(y - root[1], x - root[0]) - degrees(from)) / degrees(to - from);
    if (across < 0 || across > 1) return undefined;

    const toEdge = reachOf(wing, across) - reach;
    const ring = length(x - spot[0], y - spot[1]) / spot[2];
    const wear = frame && ring > 1 ? noise(x / 6, y / 6, 9) - toEdge / 110 : 0;
    if (toEdge < 0 || wear > 0.6) return undefined;
    if (wear > 0.53) return LETTER.rustDark;

    if (ring < 1) return "00wfh1stu".charAt(Math.max(0, Math.floor(ring * 18) - 9));
    if (across * reach < 3.2) return dither("stuq", 0.9 - across * reach * 0.25, x, y, 0.3);

    const cell = Math.abs(Math.sin(across * veins * Math.PI));
    if (toEdge < 2) return cell > 0.5 ? LETTER.greenLight : LETTER.steelLight;
    if (toEdge < 9)
      return length((1 - cell) * 7, toEdge - 5.5) < 1.5
        ? LETTER.amberLight
        : "stT".charAt(toEdge / 3.2 - 0.6);

    const chevron = toEdge - 4 * cell;
    const band = chevron > 7.5 && chevron < 10 ? 0.42 : chevron < 12 ? -0.28 : 0;
    const vein = cell * reach < 3.6 ? -0.22 : 0;
    const bloom = 0.3 + reach / 190 + 0.12 * cell + 0.2 * Math.max(0, 1.6 - ring) - across * 0.14;
    return dither(SCALES, bloom + band + vein + 0.08 * hash(x, y), x, y, 0.5);
  });
  bitmap.outline();
}

/** A ball with a ragged edge, combed away from its top. */
function paintTuft(bitmap: Bitmap, [x, y]: Point, [radiusX, radiusY]: Point, ramp: string): void {
  bitmap.ellipse(x, y, radiusX + 2, radiusY + 2, (column, row, u, v) => {
    const hair = noise(Math.atan2(u, v + 0.7) * 7, length(u, v) * 1.5, y);
    const inside = 0.8 + 0.2 * hair - length(u, v);
    if (inside < 0) return undefined;
    return dither(ramp, inside < 0.08 ? 0 : 0.05 + 0.7 * ballLight(u, v) + 0.35 * hair, column, row, 0.2);
  });
}

function paintBody(bitmap: Bitmap): void {
  for (let ring = 6; ring >= 0; ring--)
    paintTuft(bitmap, [26, 50 + ring * 6], [14 - ring * ring * 0.26, 7], ring % 2 ? "1stuq" : FUR);
  paintTuft(bitmap, [26, 36], [20, 17], FUR);
  for (const side of [-1, 1]) {
    for (const drop of [0, 8])
      limb(
        bitmap,
        [
          [26 + side * 11, 32 + drop],
          [26 + side * 16, 39 + drop],
          [26 + side * 5, 45 + drop],
        ],
        [1.8, 1],
        "stu",
      );
  }
  paintTuft(bitmap, [26, 24], [23, 11], "OPQh7");
  paintTuft(bitmap, [26, 15], [13, 12], FUR);
  bitmap.outline();
}

/** Its own two eyes: black, then alight. */
function paintFace(bitmap: Bitmap, frame: number): void {
  for (const x of [7, 23]) {
    bulb(bitmap, [x, 8], [5.5, 6.5], frame ? "mnop" : "01st");
    bitmap.rect(x - 3, 4, 2, 2, LETTER.white);
  }
  limb(
    bitmap,
    [
      [15, 12],
      [15, 18],
      [17, 20],
      [19, 18],
    ],
    [1.2, 0.8],
    "efg",
  );
}

/** A feather that curves up and to the right from the bottom left. */
function paintFeeler(bitmap: Bitmap): void {
  for (let step = 0; step <= 14; step++) {
    const x = 3 + step * 0.8 + step * step * 0.085;
    const y = 34 - step * 2.9 + step * step * 0.075;
    const barb = 7 * Math.sin((step / 14.5) * Math.PI) * Math.min(1, step / 5);
    const lean = step * 0.07;
    bitmap.line(
      x,
      y,
      x - barb * Math.cos(lean + 0.7),
      y - barb * Math.sin(lean + 0.7),
      step % 2 ? LETTER.amber : LETTER.amberDark,
    );
    bitmap.line(
      x,
      y,
      x + barb * Math.cos(lean),
      y + barb * Math.sin(lean),
      step % 2 ? LETTER.amberDark : LETTER.amberDeep,
    );
    bitmap.rect(x - 0.5, y - 1, 2, 3, LETTER.amberLight);
  }
  bitmap.outline();
}

/** A slit flame behind glass: two flickers, then two of its glare. */
function paintLantern(bitmap: Bitmap, frame: number): void {
  bitmap.ellipse(bitmap.width / 2, bitmap.height / 2, bitmap.width / 2, bitmap.height / 2, (x, y, u, v) => {
    if (length(u * (frame < 2 ? 4.4 : 7), v) < 0.75) return LETTER.rustDeep;
    return dither(frame < 2 ? "efgh7" : "nrop7", 1.15 + (frame % 2) * 0.12 - length(u, v), x, y, 0.4);
  });
}

export const sheets: Sheets = {
  moth: sheet(52, 98, 1, paintBody),
  "moth-forewing": sheet(106, 80, 2, (bitmap, frame) => paintWing(bitmap, FOREWING, frame)),
  "moth-hindwing": sheet(74, 88, 2, (bitmap, frame) => paintWing(bitmap, HINDWING, frame)),
  "moth-face": sheet(30, 23, 2, paintFace),
  "moth-feeler": sheet(36, 38, 1, paintFeeler),
  "moth-lantern": glowing(sheet(20, 20, 4, paintLantern), "amber", 32),
  "moth-lantern-small": glowing(sheet(12, 12, 4, paintLantern), "amber", 16),
};
