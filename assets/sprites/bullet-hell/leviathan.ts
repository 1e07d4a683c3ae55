// The whale faces right.

import { type Bitmap, dither } from "#engine/art/bitmap";
import { bulb, eye } from "#engine/art/creatures";
import { glowing } from "#engine/art/glow";
import { clouds, hash } from "#engine/art/noise";
import { CLEAR, LETTER } from "#engine/art/palette";
import { dome, relief, swell } from "#engine/art/relief";
import { copyGrid, shadePolygon } from "#engine/art/shapes";
import { type Sheets, sheet } from "#engine/art/sheet";
import { TURN } from "#engine/physics/trig";
import { length, wrap } from "#engine/physics/vector";

const HIDE = "1FYYZJ6";
const BELLY = "23456";
const HALO_FRAMES = 4;
/** The stars of the constellation on its flank, in the order that they are joined. */
const STARS = [
  [26, 37],
  [42, 27],
  [58, 33],
  [70, 19],
  [88, 24],
  [104, 14],
  [118, 21],
] as const;

/** Blunt at the head and tapering to the tail. */
function girth(x: number): number {
  return x > 14 ? 35 * dome(x - 14, 0, 65, 1) ** 0.62 : 17 + 18 * swell(x - 14, 0, 108, 1);
}

function bulk(x: number, y: number): number {
  return x < -78 || girth(x) === 0 ? 0 : girth(x) * 0.7 * dome(0, y, 1, girth(x));
}

/** In pixels below the centre: the line of the mouth, which runs on as the edge of the pale belly. */
function lip(x: number): number {
  return x > 18 ? 11 - 7 * Math.sin((x - 18) / 24) : 11 + (18 - x) * 0.07 + 1.5 * Math.sin(x / 3);
}

function mottle(x: number, y: number): number {
  return 0.3 * clouds(x / 11, y / 6, 4) - 0.2;
}

function pleats(x: number, y: number): number {
  return wrap((y / girth(x)) * 8, 1) < 0.28 ? -0.05 : 0.38;
}

function paintBody(bitmap: Bitmap): void {
  relief(bitmap, HIDE, (x, y) => bulk(x, y) + (bulk(x, y) > 0 ? 3 * swell(x - 20, y + 5, 13, 6) : 0), mottle);
  relief(bitmap, BELLY, (x, y) => (y > lip(x) ? bulk(x, y) : 0), pleats);

  // Behind the jaw hang the plates of baleen.
  bitmap.fill((column, row) => {
    const [x, y] = [column - 80, row - 37.5];
    if (x < 22 || y < lip(x) || bitmap.get(column, row) === CLEAR) return undefined;
    const hang = y - lip(x);
    if (hang < 9 + 3 * hash(column, 0))
      return column % 2 ? LETTER.ember5 : dither("Qh", 1 - hang / 8, column, row);
    return x > 62 - hang ? CLEAR : LETTER.pinkDeep;
  });

  for (const [index, [x, y]] of STARS.entries()) {
    const [toX, toY] = STARS[index + 1] ?? [x, y];
    bitmap.line(x, y, toX, toY, LETTER.ocean6);
    copyGrid(bitmap, x - 2, y - 2, "..u.. .uqu. uq7qu .uqu. ..u..");
  }
  for (let speck = 0; speck < 46; speck++) {
    const x = hash(speck, 1) * 130 - 70;
    bitmap.set(80 + x, 38 - hash(speck, 2) * girth(x) * 0.9 + 4, speck % 3 ? LETTER.ocean6 : LETTER.white);
  }
  for (let knob = 0; knob < 7; knob++) {
    const x = 46 + knob * 4.4;
    bulb(bitmap, [80 + x, 44 - girth(x) + (knob % 2) * 6], [1.6, 1.6], "456");
  }
  bitmap.outline();
  // The tail goes on from here.
  bitmap.rect(0, 0, 4, 76, CLEAR);
}

/** The sheet's centre is the hinge, so that it can swing open. */
function paintJaw(bitmap: Bitmap): void {
  const solid = (x: number, y: number): number =>
    x > -2 - y * 0.5 && y + 11 > lip(x + 18) ? bulk(x * 0.97 + 18, (y + 11) * 0.96) : 0;
  relief(bitmap, BELLY, solid, (x, y) => pleats(x * 0.97 + 18, y + 11));
  relief(bitmap, HIDE, (x, y) => (x > 0 && solid(x, y) > 0 ? 2 * dome(0, y + 9 - lip(x + 18), 1, 3) : 0));
  bitmap.fill((x, y) =>
    x > 64 && bitmap.get(x, y) === CLEAR && [1, -1].some((dy) => !"0.".includes(bitmap.get(x, y + dy)))
      ? LETTER.black
      : undefined,
  );
}

function paintTail(bitmap: Bitmap): void {
  const half = (x: number): number => (x > 14 ? 18 * dome(x - 14, 0, 14, 1) : 6 + (x + 26) * 0.3);
  const solid = (x: number, y: number): number =>
    x < -27 || half(x) === 0 ? 0 : half(x) * 0.7 * dome(0, y, 1, half(x));
  shadePolygon(bitmap, [22, 16, 18, 3, 27, 5, 40, 12], "1FYZ", { round: 3 });
  relief(bitmap, HIDE, solid, mottle);
  bitmap.outline();
}

function paintFlukes(bitmap: Bitmap): void {
  const corners = [
    42, 27, 33, 22, 25, 10, 14, 3, 2, 1, 7, 11, 9, 22, 17, 32, 9, 41, 7, 51, 3, 60, 15, 58, 26, 51, 33, 41,
    42, 37,
  ];
  shadePolygon(bitmap, corners, HIDE, {
    round: 7,
    texture: (x: number, y: number): number => mottle(x, y) + (x < 13 + 3 * Math.sin(y) ? 0.35 : 0),
  });
}

/** Long and knobbed, trailing to the left from its shoulder. */
function paintFlipper(bitmap: Bitmap): void {
  const corners = [
    58, 3, 44, 2, 28, 7, 12, 10, 1, 9, 9, 16, 17, 17, 21, 20, 29, 19, 34, 22, 41, 19, 47, 20, 58, 14,
  ];
  shadePolygon(bitmap, corners, "FYZJ67", {
    round: 5,
    texture: (x: number, y: number): number => mottle(x, y) + (50 - x) / 130 + (y - 10) / 22,
  });
}

/** The little black hole that it carries over its blowhole. */
function paintHalo(bitmap: Bitmap, frame: number): void {
  const disc = (side: number): void =>
    bitmap.ellipse(24, 13, 23, 6, (x, y, u, v) => {
      if (v * side < 0 || length(u, v) < 0.48) return undefined;
      const streak = Math.sin(3 * Math.atan2(v, u) + (frame * TURN) / HALO_FRAMES);
      return dither("tuqh7", 1.5 - 1.4 * length(u, v) + 0.15 * streak, x, y, 0.4);
    });
  disc(-1);
  bitmap.ellipse(24, 13, 11, 11, (x, y, u, v) =>
    length(u, v) < 0.76 ? LETTER.black : dither("7qt", (length(u, v) - 0.76) * 4, x, y, 0),
  );
  disc(1);
}

export const sheets: Sheets = {
  leviathan: sheet(160, 76, 1, paintBody),
  "leviathan-jaw": sheet(130, 54, 1, paintJaw),
  "leviathan-tail": sheet(58, 44, 1, paintTail),
  "leviathan-flukes": sheet(44, 62, 1, paintFlukes),
  "leviathan-flipper": sheet(60, 24, 1, paintFlipper),
  "leviathan-eye": sheet(14, 14, 2, (bitmap, frame) =>
    eye(bitmap, [7, 7], 5.5, frame ? "angry" : "open", LETTER.seaDark),
  ),
  "leviathan-halo": glowing(sheet(48, 26, HALO_FRAMES, paintHalo), "violet", 32),
};
