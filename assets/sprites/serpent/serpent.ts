import { type Bitmap, ballLight, dither } from "#engine/art/bitmap";
import { cellAt } from "#engine/art/cells";
import { glowing } from "#engine/art/glow";
import { CLEAR, LETTER } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { type Corners, type ShapeStyle, shadePolygon, turned } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";
import { wrap } from "#engine/physics/vector";

const HIDE = "SsUttuu";
const FIN = "smnno";
const BELLY = "sVWp";
const HINGE_X = 40;
const HINGE_Y = 56;
/** How far the jaws are open in each frame. The last shuts again, so that the frames can loop. */
const GAPES: readonly number[] = [0.08, 0.45, 1, 0.7];

/** What rows of overlapping scales add to the light. Their tips point at the tail. */
function scales(x: number, y: number): number {
  const column = Math.floor(x / 6);
  const across = Math.abs(wrap(y + column * 4, 8) - 3.5);
  const fromTip = x - column * 6 - across * across * 0.34;
  return fromTip > -1.2 && fromTip < 0.2 ? -0.22 : 0;
}

function fang(x: number, y: number, length: number): Corners {
  const half = 1.6 + Math.abs(length) / 9;
  return [
    x - half,
    y,
    x + half,
    y,
    x + half * 0.6,
    y + length * 0.55,
    x - Math.abs(length) * 0.12,
    y + length,
  ];
}

type Part = readonly [corners: Corners, ramp: string, style?: ShapeStyle];

const TOOTH: ShapeStyle = { round: 2, edge: LETTER.pinkDeep };
const ARMOUR: ShapeStyle = { round: 3, edge: LETTER.dusk2 };

/** Each list runs from back to front. */
const FRILL: readonly Part[] = [
  [[36, 44, 30, 58, 12, 44, 2, 28, 20, 34], FIN],
  [[34, 56, 40, 70, 24, 80, 6, 82, 16, 68], FIN],
  [[34, 48, 34, 66, 16, 64, 1, 56, 16, 50], FIN],
];
const JAW: readonly Part[] = [
  ...[62, 70, 78, 86].map((x): Part => [fang(x, 59, -7), "677", TOOTH]),
  [fang(95, 59, -11), "677", TOOTH],
  [[62, 66, 76, 66, 66, 76, 54, 81], FIN],
  [[30, 56, 52, 57, 76, 59, 98, 57, 100, 61, 94, 66, 72, 69, 54, 75, 38, 75, 28, 68], HIDE, { round: 7 }],
  [[40, 70, 56, 69, 72, 65, 95, 63, 94, 66, 72, 69, 54, 75, 40, 75], "UVW", { round: 3, edge: CLEAR }],
];
const SKULL: readonly Part[] = [
  ...[60, 67, 74, 81].map((x): Part => [fang(x, 53, 7), "677", TOOTH]),
  [fang(100, 52, 9), "566", TOOTH],
  [fang(91, 52, 18), "677", TOOTH],
  [[62, 32, 56, 21, 47, 14, 34, 11, 44, 20, 48, 32], RAMP.iron],
  [[86, 41, 88, 31, 97, 41], RAMP.steel],
  [
    [
      22, 44, 30, 33, 44, 28, 60, 29, 72, 34, 82, 39, 96, 39, 103, 43, 106, 50, 103, 55, 94, 52, 84, 54, 70,
      54, 56, 52, 46, 58, 34, 64, 23, 58,
    ],
    HIDE,
    { round: 11, texture: (x: number, y: number): number => (x < 56 ? scales(x, y) : 0.04) },
  ],
  [[56, 38, 75, 44, 70, 48, 61, 47], "fgh7", { round: 1, edge: LETTER.pinkDeep }],
  [[66, 40, 68, 41, 68, 46, 67, 49, 66, 46], LETTER.black, { edge: CLEAR }],
  [[42, 27, 60, 32, 72, 38, 80, 46, 68, 42, 52, 37], "stuu", ARMOUR],
  [[28, 47, 44, 43, 57, 49, 44, 54, 24, 58, 33, 52], "stuu", ARMOUR],
  [[94, 43, 100, 45, 100, 48, 96, 46], LETTER.black, { edge: CLEAR }],
  [[49, 32, 38, 22, 24, 17, 6, 18, 20, 23, 30, 31, 37, 39, 46, 38], RAMP.steel],
];

function paintParts(bitmap: Bitmap, parts: readonly Part[], angle: number): void {
  for (const [corners, ramp, style] of parts) {
    shadePolygon(bitmap, turned(corners, angle, HINGE_X, HINGE_Y), ramp, style);
  }
}

const head: Sheet = sheet(112, 104, GAPES.length, (bitmap, frame) => {
  const gape = GAPES[frame] as number;
  const lift = -0.24 * gape;
  const drop = 0.5 * gape;
  const flick = frame % 2 ? 3 : -2;
  const throat = [
    ...turned([40, 50, 76, 50], lift, HINGE_X, HINGE_Y),
    72 - 8 * gape,
    57,
    ...turned([78, 62, 40, 64], drop, HINGE_X, HINGE_Y),
  ];
  const tongue = [52, 56, 70, 54, 84, 57, 100, 52 + flick, 92, 58, 102, 60 + flick, 84, 60, 70, 58, 52, 61];

  paintParts(bitmap, FRILL, 0);
  shadePolygon(bitmap, throat, "Kmm", { round: 1 });
  if (gape > 0.5) paintParts(bitmap, [[tongue, "nno", TOOTH]], drop * 0.3);
  paintParts(bitmap, JAW, drop);
  paintParts(bitmap, SKULL, lift);
});

/** Faces right like the head. Drawn from the tail forwards, about 20 px apart, they overlap into one body. */
const segment: Sheet = sheet(52, 68, 2, (bitmap, frame) => {
  shadePolygon(bitmap, [36, 16, 27, 6, 10 + frame * 2, 1 + frame, 16, 9, 16, 18], FIN);
  bitmap.ellipse(26, 34, 25, 23, (x, y, u, v) => {
    const light = 0.12 + 0.85 * ballLight(u * 0.35 + 0.1, v);
    if (u * u + v * v > 0.91) return Math.abs(v) > 0.8 ? LETTER.black : LETTER.dusk2;
    if (v > 0.5) return dither(BELLY, x % 7 === 0 || v < 0.55 ? 0 : 1.35 - v, x, y, 0.2);
    if (Math.abs(x - 10) + Math.abs(y - 33) * 1.3 < 3.5) return frame ? LETTER.pink : LETTER.pinkLight;
    return dither(HIDE, light + scales(x, y), x, y, 0);
  });
});

/** Light throbs through its cracks. */
const egg: Sheet = sheet(44, 54, 4, (bitmap, frame) => {
  const glow = [0.3, 0.6, 1, 0.6][frame] as number;

  bitmap.ellipse(22, 27, 21, 25, (x, y, wide, v) => {
    const u = wide / (0.86 + 0.16 * v);
    if (u * u + v * v > 1) return undefined;

    const plate = cellAt(x / 12, y / 12, 3);
    const heat = 0.17 * (1.1 - Math.hypot(u - 0.1, v - 0.1)) - plate.inset;
    if (heat > 0) return dither(RAMP.pink, glow * (0.4 + heat * 6), x, y, 0);
    return dither(`${HIDE}p`, 0.1 + 0.8 * ballLight(u, v) + (plate.inset < 0.15 ? -0.15 : 0), x, y, 0.3);
  });
  for (const x of [6, 38, 14, 31, 22]) bitmap.ball(x, 51 + (x % 2), 5.5, 5, "23456");
  bitmap.outline();
});

export const sheets: Sheets = { head, segment, egg: glowing(egg, "violet", 48) };
