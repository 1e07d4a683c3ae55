// Switches, keys, doors and bridges. Each has a frame for each badge, which differs in shape as well as in colour.

import type { Bitmap } from "#engine/art/bitmap";
import { glowing } from "#engine/art/glow";
import { hash } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { copyGrid, shadePolygon } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

interface Badge {
  /** From dark to light. */
  readonly ramp: string;
  readonly glyph: string;
}

const BADGES: readonly Badge[] = [
  { ramp: RAMP.amber, glyph: "..#.. .###. ##### .###. ..#.." },
  { ramp: RAMP.cyan, glyph: ".###. #...# #...# #...# .###." },
  { ramp: RAMP.green, glyph: "..#.. ..#.. ##### ..#.. ..#.." },
  { ramp: "stuq", glyph: "..#.. ..#.. .###. .###. #####" },
  { ramp: "mnrp", glyph: "##### ##### ..... ##### #####" },
];

const CRACKS =
  ".....06 ....06. ....06. ..0006. .06.06. 06...06 .....06 ....06. ...06.. ...006. ..06.06 .06....";

function badged(width: number, height: number, paint: (bitmap: Bitmap, badge: Badge) => void): Sheet {
  return sheet(width, height, BADGES.length, (bitmap, frame) => paint(bitmap, BADGES[frame] as Badge));
}

/** Nine pixels square, from its top-left corner. */
function plate(bitmap: Bitmap, left: number, top: number, { ramp, glyph }: Badge, isLit: boolean): void {
  bitmap.rect(left, top, 9, 9, (x, y) =>
    ramp.charAt(x === left || y === top ? 3 : isLit || x === left + 8 || y === top + 8 ? 2 : 0),
  );
  copyGrid(bitmap, left + 2, top + 2, glyph.replaceAll("#", isLit ? LETTER.black : ramp.charAt(3)));
}

/** A timed one is topped with a clock face. */
function lever(isOn: boolean, isTimed: boolean): Sheet {
  return badged(24, 28, (bitmap, badge) => {
    const knob = isOn ? 18 : 6;
    for (const [shift, letter] of [LETTER.white, LETTER.steel].entries())
      bitmap.line(11 + shift, 16, knob - 1 + shift, 7, letter);
    if (isTimed) {
      bitmap.ellipse(knob, 6, 5, 5, badge.ramp.charAt(2));
      bitmap.ellipse(knob, 6, 3.6, 3.6, LETTER.white);
      copyGrid(bitmap, knob - 1, 3, "0.. 0.. 0.. 000");
    } else bitmap.ball(knob, 6, 4, 4, badge.ramp);
    shadePolygon(bitmap, [2, 28, 5, 15, 19, 15, 22, 28], RAMP.iron, { round: 2, edge: "." });
    plate(bitmap, 8, 17, badge, isOn);
    bitmap.outline();
  });
}

const key: Sheet = badged(22, 13, (bitmap, badge) => {
  const { ramp } = badge;
  bitmap.rect(10, 5, 11, 3, (_, y) => ramp.charAt(8 - y));
  for (const x of [15, 19]) bitmap.rect(x, 8, 2, 3, (column) => ramp.charAt(2 + x - column));
  plate(bitmap, 1, 2, badge, true);
  bitmap.outline();
});

const door: Sheet = badged(16, 16, (bitmap, { ramp }) => {
  bitmap.fill((x, y) => {
    if (x === 0 || x === 15 || y === 15) return LETTER.black;
    if (x < 4 || x > 11) return (x + y) % 8 < 4 ? ramp.charAt(x < 4 ? 2 : 1) : ramp.charAt(0);
    return y === 0 || x === 4
      ? LETTER.steelLight
      : y === 14 || x === 11 || y === 7
        ? LETTER.steelDark
        : LETTER.steel;
  });
});

const block: Sheet = sheet(16, 16, 3, (bitmap, frame) => {
  shadePolygon(bitmap, [1, 1, 15, 1, 15, 15, 1, 15], "wefyQ", {
    round: 3,
    texture: (x: number, y: number): number => 0.2 * hash(x >> 1, y >> 1, frame) - 0.05,
  });
  const [x, y] = [7 + (frame % 2) * 2, 6 + frame];
  for (const [toX, toY] of [
    [3 + frame, 1],
    [14, 4 + frame],
    [10 - frame, 14],
    [1, 11],
  ] as const) {
    bitmap.line(x, y + 1, toX, toY + 1, LETTER.amberLight);
    bitmap.line(x, y, toX, toY, LETTER.rustDeep);
  }
});

export const sheets: Sheets = {
  switch: lever(false, false),
  "switch-on": lever(true, false),
  "timed-switch": lever(false, true),
  "timed-switch-on": lever(true, true),
  key: glowing(key, "white", 24),
  door,
  block,
  badge: badged(11, 11, (bitmap, badge) => {
    plate(bitmap, 1, 1, badge, true);
    bitmap.outline();
  }),
  doorway: badged(16, 16, (bitmap, { ramp }) =>
    bitmap.fill((x, y) => ((x === 1 || x === 14) && y % 4 < 2 ? ramp.charAt(1) : undefined)),
  ),
  bridge: badged(16, 8, (bitmap, { ramp }) =>
    bitmap.fill((x, y) =>
      y === 7
        ? LETTER.black
        : ramp.charAt(
            y === 0 ? 3 : y === 1 || (x + y) % 8 === 0 || (x - y + 8) % 8 === 0 ? 2 : y === 6 ? 1 : 0,
          ),
    ),
  ),
  "bridge-off": badged(16, 8, (bitmap, { ramp }) =>
    bitmap.fill((x, y) => ((y === 0 || y === 6) && x % 4 < 2 ? ramp.charAt(1) : undefined)),
  ),
  cracks: sheet(16, 16, 1, (bitmap) => copyGrid(bitmap, 5, 1, CRACKS)),
  "cracked-wall": sheet(20, 20, 1, (bitmap) => {
    shadePolygon(bitmap, [1, 3, 3, 1, 19, 1, 19, 17, 17, 19, 1, 19], RAMP.stone, { round: 3 });
    copyGrid(bitmap, 6, 4, CRACKS);
  }),
};
