import { type Bitmap, dither } from "#engine/art/bitmap";
import { glowing } from "#engine/art/glow";
import { hash } from "#engine/art/noise";
import { CLEAR, LETTER } from "#engine/art/palette";
import { copyGrid, shadePolygon } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";
import { length } from "#engine/physics/vector";

/** From dark to light. */
const RAMPS: readonly string[] = ["4567", "efgh", "ijkl", "mnop", "stuq"];
const EMBERS = "wxyy";
const FLASH = "5667";

/** The letter at the same place in another ramp. Outlines and red stay as they are. */
function recoloured(letter: string, to: (ramp: string) => string): string {
  const ramp = RAMPS.find((each) => each.includes(letter));
  return ramp ? to(ramp).charAt(ramp.indexOf(letter)) : letter;
}

/**
 * An enemy that faces right, from a painting of its top half, which is mirrored a little darker. Its frames are two
 * steps of its gait, the same two scorched, and a flash.
 */
function creature(width: number, half: number, paint: (bitmap: Bitmap, step: number) => void): Sheet {
  return sheet(width + 2, 2 * half + 1, 5, (bitmap, frame) => {
    paint(bitmap, frame % 2);
    bitmap.fill((x, y) =>
      y > half ? recoloured(bitmap.get(x, 2 * half - y), (ramp) => ramp.slice(0, 3) + ramp[2]) : undefined,
    );
    if (frame >= 2) bitmap.fill((x, y) => recoloured(bitmap.get(x, y), () => (frame < 4 ? EMBERS : FLASH)));
    bitmap.outline();
  });
}

/** The last row of the body is the middle one. The limbs of each step are drawn over its top left. */
function drawn(body: string, ...limbs: [string, string]): Sheet {
  const rows = body.trim().split(/\s+/);
  return creature((rows[0] as string).length, rows.length, (bitmap, step) => {
    copyGrid(bitmap, 1, 1, body);
    copyGrid(bitmap, 1, 1, limbs[step] as string);
  });
}

/** Three legs, which swing opposite ways from step to step. */
function legs(bitmap: Bitmap, step: number, letter: string, hips: readonly number[]): void {
  for (const [leg, hip] of hips.entries()) {
    const swing = (leg + step) % 2 ? 2 : -1;
    for (const thick of [0, 1]) bitmap.line(hip + thick, 11, hip + swing + thick, 4, letter);
    bitmap.line(hip + swing, 4, hip + swing + 2, 2, letter);
  }
}

export const sheets: Sheets = {
  gnat: drawn(
    `..........
     ........t.
     ..tuusuu..
     .tuqutsup.
     stuuutstt.`,
    "..t..t ...t.t",
    "....t..t ...t..t",
  ),
  wasp: drawn(
    `.............
     .............
     .........f.f.
     .fg1g1.ffgr..
     ffh1h1fgggg..`,
    "..56 ..5666 ....566",
    ". .5566 ...55666",
  ),
  husk: drawn(
    `................
     ................
     ....5556554.....
     ..55667666454..5
     .5667666555455.5
     .566655555545565
     455555555544455r
     41111111111444r.`,
    "...4...4...4 ....4..4..4",
    ".....4..4 ....4..4..44",
  ),
  spitter: drawn(
    `.............
     .............
     ...mnnnm.....
     ..mnoonnm....
     .mnnonmnm.45.
     .mnnnmnnm4556
     .mmnnnnmm4411`,
    "..m..m ...m.m",
    "....m..m ...m..m",
  ),
  lancer: drawn(
    `.................
     .................
     ...mrrrm.........
     ..mrrrrrr56......
     .gmmrrrhr66666777`,
    "..rr ...rrr",
    ".rr ..rrrr",
  ),
  pod: drawn(
    `..............
     ....ssttss....
     ..ssttttttss..
     .sttlkttttsts.
     .sttkjtlktsss.
     stttsttkjsstt.
     sstlksssssstts`,
    ".....t..t",
    "....t..t",
  ),
  locust: drawn(
    `............
     ............
     ...jjj....j.
     .ijkkkjjkg..
     ijjkkjjjkkj.`,
    ".kk ..jkkk",
    ". kkjkk",
  ),

  matriarch: creature(30, 15, (bitmap, step) => {
    legs(bitmap, step, LETTER.violet, [14, 18, 21]);
    bitmap.ball(11, 15.5, 10, 9 + step / 2, "sstuq");
    for (const [x, y] of [
      [6, 12],
      [11, 10],
      [15, 13],
      [10, 15.5],
    ] as const)
      bitmap.ball(x, y, 2, 2, "fggh");
    shadePolygon(bitmap, [19, 10, 25, 10, 28, 14, 28, 18, 19, 20], "stuq", { round: 2 });
    copyGrid(bitmap, 23, 9 + step, "...ggg.. ......g. .......h");
    copyGrid(bitmap, 24, 13, "po oo");
  }),
  bombard: creature(30, 15, (bitmap, step) => {
    legs(bitmap, step, LETTER.steel, [8, 13, 18]);
    shadePolygon(bitmap, [17, 7, 27, 6, 27, 10, 18, 11], "4567", { round: 2 });
    shadePolygon(bitmap, [18, 13, 30, 13, 30, 18, 18, 18], "4567", { round: 2 });
    bitmap.ball(13, 15.5, 11, 10, "mmnno");
    bitmap.ellipse(13, 15.5, 6, 6, LETTER.spaceDark);
    bitmap.ball(13, 15.5, 5, 5, "4567");
    bitmap.ball(13, 15.5, 2 + step / 2, 2 + step / 2, "fgh");
    for (const [x, y] of [
      [5, 12],
      [9, 8],
      [15, 7],
    ] as const)
      copyGrid(bitmap, x, y, "65 54");
  }),
  juggernaut: creature(30, 15, (bitmap, step) => {
    legs(bitmap, step, LETTER.rust, [7, 11, 15]);
    for (const [back, top] of [
      [2, 10],
      [7, 7],
      [12, 6],
    ] as const)
      shadePolygon(
        bitmap,
        [back, top + 3, back + 4, top, back + 9, top + 1, back + 10, 22, back, 22],
        "mnrry",
        { round: 3 },
      );
    shadePolygon(bitmap, [19, 10, 24, 11, 26, 15, 26, 19, 19, 20], "4456", { round: 2 });
    shadePolygon(bitmap, [18, 9, 21, 4, 26, 5, 30, 10, 25, 8, 22, 11], "5677", { round: 1 });
    copyGrid(bitmap, 22, 13, "hg");
    copyGrid(bitmap, 26, 14, "65.. 7776");
  }),

  "pip-elite": sheet(11, 9, 1, (bitmap) => {
    copyGrid(bitmap, 1, 1, "h...h...g hg.hgg.gg hgghgggff hgggrggff hgggggfff ......... gggffffff");
    bitmap.outline();
  }),

  /** Under the ship, to set it off from its own shots. */
  shade: sheet(76, 76, 1, (bitmap) =>
    bitmap.ellipse(38, 38, 38, 38, (x, y, u, v) => dither(".0", 2.4 * (1 - length(u, v)), x, y)),
  ),

  /** Dim and thin: there are thousands, and none can hurt. A streak shows the way that the wind blows. */
  mote: sheet(5, 1, 1, (bitmap) => copyGrid(bitmap, 0, 0, "aaabb")),

  "horde-burst": sheet(18, 18, 4, (bitmap, frame) => {
    const radius = 4.5 + 1.5 * frame;
    bitmap.ellipse(9, 9, radius, radius, (x, y, u, v) => {
      const isSpent = length(u, v) < 0.28 * frame || hash(x, y + 18 * frame) < 0.22 * frame;
      return isSpent ? CLEAR : dither("wxfgh", 1.15 - 0.24 * frame - 0.4 * length(u, v), x, y);
    });
  }),

  "stardust-core": glowing(
    sheet(19, 19, 6, (bitmap, frame) => {
      const half = 1.5 + 4.5 * Math.abs(Math.cos((frame * Math.PI) / 6));
      shadePolygon(bitmap, [9.5, 0.5, 9.5 + half + 1, 9.5, 9.5, 18.5, 9.5 - half - 1, 9.5], "bcd7", {
        round: 5,
      });
      bitmap.line(9, 5, 9, 13, LETTER.white);
    }),
    "cyan",
    40,
  ),
};
