import type { Bitmap } from "#engine/art/bitmap";
import { hash } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import type { Field } from "#engine/art/relief";
import { dome, relief, swell } from "#engine/art/relief";
import { copyGrid, mirrored, shadePolygon } from "#engine/art/shapes";
import { type Sheets, sheet } from "#engine/art/sheet";
import { length } from "#engine/physics/vector";
import { PROFESSOR_EYES } from "#games/bullet-hell/model/bosses";

const SKIN = "vwxyyp";
const HAIR = "45677";

/** For a field that is the same on both sides, and is asked row by row: the right half reuses the left's values. */
function symmetric(field: Field): Field {
  const row: number[] = [];
  return (x: number, y: number): number => {
    if (x < 0) row[Math.floor(-x)] = field(x, y);
    return row[Math.floor(Math.abs(x))] as number;
  };
}

function headHeight(x: number, y: number): number {
  const side = Math.abs(x);
  const skull = 24 * dome(x, y + 16, 40, 39);
  const jaw = 22 * dome(x, y - 14, 34, 38);
  if (skull + jaw === 0) return 6 * dome(side - 39, y - 3, 7, 11) - 3.5 * swell(side - 41, y - 3, 4, 7);

  const furrows = 0.8 * Math.sin((y + side * side * 0.006) * 1.15) * swell(x, y + 31, 38, 13);
  const brow = 4 * swell(side - 16, y + 19, 19, 7) - 1.8 * swell(side - 3, y + 19, 2.5, 9);
  const socket = -4.5 * swell(side - 17, y + 5, 16, 13) + 1.8 * swell(side - 19, y - 8, 11, 3.5);
  const nose = 7 * swell(x, y - 1, 7, 20) + 9 * swell(x, y - 13, 10, 9) + 4 * swell(side - 8, y - 16, 5.5);
  const cheek = 5 * swell(side - 23, y - 15, 13, 10) - 2.5 * swell(side - 24, y - 29, 8, 11);
  return (
    Math.cbrt(length(skull * skull * skull, jaw * jaw * jaw)) +
    furrows +
    brow +
    socket +
    nose +
    cheek +
    4 * swell(x, y - 45, 14, 8)
  );
}

function paintHead(bitmap: Bitmap): void {
  // The board shades the top of his brow.
  relief(bitmap, SKIN, symmetric(headHeight), (_x, y) => (y < -34 ? -0.28 : 0));
  bitmap.outline();

  for (const eye of PROFESSOR_EYES) {
    const x = bitmap.width / 2 + eye.x;
    const y = bitmap.height / 2 + eye.y;
    bitmap.ellipse(x, y, 11, 8.5, LETTER.rustDeep);
    bitmap.ellipse(x, y, 10, 7.5, (_x, _y, u, v) =>
      v < -0.55 || u * u + v * v > 0.8 ? LETTER.steelLight : LETTER.white,
    );
  }
}

/** Two wild sheaves of tufts, which stir from frame to frame. */
function paintHair(bitmap: Bitmap, frame: number): void {
  for (const side of [-1, 1]) {
    for (const tuft of [0, 7, 1, 6, 2, 5, 3, 4]) {
      const angle = -0.85 + tuft * 0.235 + 0.05 * Math.sin(frame * 2.1 + tuft * 1.7);
      const reach = 60 + 9 * hash(tuft, side, 3) - Math.abs(tuft - 3) * 1.5;
      const at = (turn: number, out: number): number[] => [
        72 + side * Math.cos(angle + turn) * out,
        52 + Math.sin(angle + turn) * out * 0.9,
      ];
      const corners = [
        at(-0.2, 30),
        at(-0.13, reach - 14),
        at(-0.14, reach),
        at(0.08, reach - 10),
        at(0.2, 42),
        at(0.2, 30),
      ];
      shadePolygon(bitmap, corners.flat(), HAIR, { round: 4, edge: LETTER.spaceLight });
    }
  }
  bitmap.outline();
}

function paintBoard(bitmap: Bitmap): void {
  shadePolygon(bitmap, [26, 20, 90, 20, 93, 37, 76, 33, 58, 32, 40, 33, 23, 37], "01st", { round: 5 });
  shadePolygon(bitmap, [3, 19, 58, 6, 113, 15, 113, 18, 60, 30, 3, 22], "1s", { round: 1 });
  shadePolygon(bitmap, [3, 18, 54, 2, 113, 14, 60, 27], "sstu", {
    round: 2,
    texture: (x: number): number => 0.25 - x / 400,
  });
  bitmap.line(58, 13, 100, 17, LETTER.amber);
  bitmap.line(100, 17, 101, 27, LETTER.amber);
  bitmap.ball(58, 13, 3, 2, "fgh");
  shadePolygon(bitmap, [99, 27, 103, 27, 106, 41, 97, 41], "efgh", {
    round: 2,
    texture: (x: number): number => (x % 2) * 0.3,
  });
}

/** Brass rims round the eyes, with a glint on each lens. */
function paintSpectacles(bitmap: Bitmap): void {
  relief(bitmap, "efgh", (x, y) => {
    const rim = dome(length(Math.abs(x) - 17, y) - 13, 0, 1.4);
    const bridge = Math.abs(x) < 5 ? dome(y + 4 - x * x * 0.08, 0, 1.3) : 0;
    const arm = Math.abs(x) > 30 && Math.abs(x) < 40 ? dome(y + 2, 0, 1.2) : 0;
    return 1.5 * Math.max(rim, bridge, arm);
  });
  bitmap.outline(LETTER.rustDeep);
  for (const left of [16, 50]) copyGrid(bitmap, left, 7, "...dd ..d.. .d... d....");
}

/** Stern, then furious. */
function paintBrows(bitmap: Bitmap, frame: number): void {
  const brow = frame
    ? [2, 1, 13, 4, 14, 1, 25, 8, 27, 6, 39, 18, 35, 22, 20, 15, 7, 9]
    : [1, 6, 10, 7, 10, 3, 21, 7, 23, 4, 37, 12, 36, 17, 21, 14, 8, 14];
  for (const corners of [brow, mirrored(brow, 42)])
    shadePolygon(bitmap, corners, HAIR, { round: 3, edge: LETTER.spaceLight });
}

/** The mouth shut, then shouting, between a walrus moustache and a goatee. */
function paintWhiskers(bitmap: Bitmap, frame: number): void {
  const drop = frame * 6;
  const strands = (x: number, y: number): number =>
    0.14 + 0.16 * Math.sin(Math.abs(x - 39.5) * 1.5 - y * 0.9);
  const bow = [40, 42, 24, 35, 21, 43, 24, 51, 40, 45];
  for (const corners of [bow, mirrored(bow, 40)]) shadePolygon(bitmap, corners, "mnro", { round: 4 });

  bitmap.ellipse(40, 16 + drop / 2, 12, 4.5 + drop * 0.8, (_x, _y, _u, v) =>
    v > 0.6 ? LETTER.pinkDark : frame ? LETTER.black : LETTER.rustDeep,
  );
  if (frame) copyGrid(bitmap, 34, 13, "776776776776 776776776776 .66.66.66.6.");
  shadePolygon(bitmap, [31, 23 + drop, 49, 23 + drop, 47, 33 + drop, 40, 44 + drop, 33, 33 + drop], HAIR, {
    edge: LETTER.spaceLight,
    texture: strands,
  });

  const half = [40, 3, 32, 1, 22, 5, 14, 11, 7, 10, 3, 4, 2, 12, 8, 18, 19, 19, 31, 15, 40, 10];
  for (const corners of [half, mirrored(half, 40)])
    shadePolygon(bitmap, corners, HAIR, { edge: LETTER.spaceLight, texture: strands });
}

export const sheets: Sheets = {
  professor: sheet(96, 114, 1, paintHead),
  "professor-hair": sheet(144, 100, 2, paintHair),
  "professor-board": sheet(116, 44, 1, paintBoard),
  "professor-spectacles": sheet(84, 32, 1, paintSpectacles),
  "professor-brows": sheet(84, 24, 2, paintBrows),
  "professor-whiskers": sheet(80, 54, 2, paintWhiskers),
  /** Watching, then burning. */
  "professor-pupil": sheet(8, 8, 2, (bitmap, frame) => {
    bitmap.ball(4, 4, 4, 4, frame ? "nro" : "ijk");
    bitmap.ellipse(4, 4, 2, 2, frame ? LETTER.amberLight : LETTER.black);
    bitmap.set(2, 2, LETTER.white);
  }),

  /** His barriers are books, with their spines outward. */
  barrier: sheet(16, 36, 1, (bitmap) => {
    shadePolygon(bitmap, [1, 1, 11, 1, 14, 5, 14, 31, 11, 35, 1, 35], "sstu", { round: 3 });
    bitmap.rect(1, 3, 4, 30, (x) => (x % 2 ? LETTER.white : LETTER.steelLight));
    for (const top of [6, 28])
      bitmap.rect(6, top, 8, 2, (_x, y) => (y % 2 ? LETTER.amberDark : LETTER.amber));
    copyGrid(bitmap, 7, 14, "..h.. .hgg. hg.gf g...f gg.ff .gff. ..f..");
  }),
};
