// The Rift's landmarks, each with a smaller thing that echoes it along the level.

import { type Bitmap, ballLight, dither } from "#engine/art/bitmap";
import { cellAt } from "#engine/art/cells";
import { bulb, limb, type Point } from "#engine/art/creatures";
import { glowing } from "#engine/art/glow";
import { hash } from "#engine/art/noise";
import { LETTER, OUTLINE } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { type Corners, mirrored, shadePolygon, turned } from "#engine/art/shapes";
import { type Sheets, sheet } from "#engine/art/sheet";
import { TURN } from "#engine/physics/trig";

const STONE = "2BC4D";
const DUSK = "RSTUVW";
const BARK = "EFGHI";

export const sheets: Sheets = {
  scales: sheet(208, 184, 2, paintScales),
  "moored-stone": sheet(56, 112, 2, paintMooredStone),
  tanker: sheet(256, 168, 2, paintTanker),
  "fuel-tank": sheet(64, 84, 2, paintFuelTank),
  ouroboros: sheet(208, 208, 2, paintOuroboros),
  "thorn-tree": glowing(
    sheet(184, 184, 2, (bitmap, frame) => paintThorns(bitmap, frame, 52, 4)),
    "green",
    64,
  ),
  briar: sheet(88, 80, 2, (bitmap, frame) => paintThorns(bitmap, frame, 24, 2)),
};

/** Adds to the light of cracked stone. */
function cracks(x: number, y: number): number {
  const { inset, kind } = cellAt(x / 13, y / 9, 4);
  return inset < 0.07 ? -0.3 : 0.2 * kind - 0.08;
}

function paintPlinth(bitmap: Bitmap, inset: number): void {
  const { width: right, height: foot } = bitmap;
  for (const step of [1, 0]) {
    const [edge, top] = [inset + 10 * step, foot - 8 - 8 * step];
    const corners = [edge, top + 9, edge + 3, top, right - edge - 3, top, right - edge, top + 9];
    shadePolygon(bitmap, corners, STONE, { round: 3, texture: cracks });
  }
}

/** On these scales the feather outweighs the stone. */
function paintScales(bitmap: Bitmap, frame: number): void {
  const [middle, pivot] = [104, 40];
  const tilt = -0.3 - 0.012 * frame;
  const column = [98, 44, 110, 44, 113, 150, 124, 170, 84, 170, 95, 150];
  shadePolygon(bitmap, column, STONE, { round: 8, texture: cracks });
  for (const y of [70, 146])
    shadePolygon(bitmap, [92, y, 116, y, 114, y + 6, 94, y + 6], RAMP.brass, { round: 2 });
  paintPlinth(bitmap, 60);

  for (const side of [-1, 1]) {
    const x = Math.round(middle + 72 * side * Math.cos(tilt));
    const top = Math.round(pivot + 72 * side * Math.sin(tilt));
    const pan = top + 76;
    if (side < 0) paintFeather(bitmap, x, pan);
    else {
      const stone = [-21, 2, -23, -16, -12, -33, 6, -37, 21, -22, 22, 2].map(
        (value, at) => value + (at % 2 ? pan : x),
      );
      shadePolygon(bitmap, stone, STONE, { round: 12, texture: cracks });
    }
    for (const rim of [-28, 28]) bitmap.line(x, top, x + rim, pan, LETTER.ember6);
    const dish = [
      x - 31,
      pan,
      x + 31,
      pan,
      x + 23,
      pan + 8,
      x + 9,
      pan + 12,
      x - 9,
      pan + 12,
      x - 23,
      pan + 8,
    ];
    shadePolygon(bitmap, dish, RAMP.brass);
  }

  const beam = [28, 37, 104, 33, 180, 37, 180, 43, 104, 47, 28, 43];
  for (const corners of [[104, 4, 110, 36, 98, 36], beam])
    shadePolygon(bitmap, turned(corners, tilt, middle, pivot), RAMP.brass, { round: 3 });
  bulb(bitmap, [middle, pivot], [12, 12], STONE);
  bulb(bitmap, [middle, pivot], [6, 6], frame ? "stu" : "Sst");
  bitmap.outline();
}

/** It stands on its quill, and leans to the right. */
function paintFeather(bitmap: Bitmap, footX: number, footY: number): void {
  bitmap.rect(footX - 24, footY - 54, 48, 54, (x, y) => {
    const up = (footY - y) / 54;
    const out = x - (footX - 8 + 18 * up * up);
    if (Math.abs(out) < 1) return LETTER.steelLight;
    const barb = (y + Math.abs(out) * 0.9) % 7;
    const half = 12 * Math.sqrt(Math.max(0, Math.sin(((up - 0.16) / 0.84) * Math.PI))) - (barb < 1.5 ? 3 : 0);
    if (Math.abs(out) > half) return undefined;
    return dither(RAMP.teal, (out < 0 ? 0.95 : 0.6) - (barb < 1.5 ? 0.35 : 0), x, y, 0.3);
  });
}

/** A boulder that would float away but for its chain. */
function paintMooredStone(bitmap: Bitmap, frame: number): void {
  for (let y = 50; y < 104; y += 5) {
    const x = 28 + 3 * Math.sin((y - 50) / 17);
    bitmap.ellipse(x, y, y % 2 ? 1 : 2.5, 3.5, (_x, _y, u, v) =>
      y % 2 || u * u + v * v > 0.3 ? LETTER.night4 : undefined,
    );
  }
  const corners = [4, 20, 13, 6, 33, 3, 49, 12, 52, 28, 41, 43, 28, 54, 12, 39];
  const lifted = corners.map((value, at) => value + (at % 2) * frame);
  shadePolygon(bitmap, lifted, STONE, {
    round: 12,
    texture: (x: number, y: number): number => cracks(x, y - frame),
  });
  bitmap.ellipse(28, 24 + frame, 7, 7, (_x, _y, u, v) =>
    Math.hypot(u, v) > 0.75 || Math.abs(u) < 0.15 ? LETTER.dusk6 : undefined,
  );
  shadePolygon(bitmap, [17, 112, 22, 103, 34, 103, 39, 112], STONE, { round: 3 });
  bitmap.outline();
}

/** A riveted sphere with a gauge that is nearly empty. */
function paintTank(bitmap: Bitmap, [x, y]: Point, radius: number, isLit: boolean): void {
  bulb(bitmap, [x, y], [radius, radius], RAMP.brass, (u, v) => {
    const across = Math.abs(u) / Math.sqrt(1.01 - v * v);
    return Math.abs(across - 0.6) < 0.03 || Math.abs(Math.abs(v - 0.15 * (1 - u * u)) - 0.5) < 0.03
      ? -0.3
      : 0;
  });
  bitmap.rect(x - 4, y - 9, 8, 21, OUTLINE);
  for (let bar = 0; bar < 5; bar++)
    bitmap.rect(x - 3, y + 8 - 4 * bar, 6, 3, bar === 0 && isLit ? LETTER.amberDark : LETTER.ember3);
}

/** It came down nose first, and one of its tanks has burst. */
function paintTanker(bitmap: Bitmap, frame: number): void {
  const [tilt, pivotX, pivotY] = [0.4, 128, 100];
  const tilted = (corners: Corners): Corners => turned(corners, tilt, pivotX, pivotY);
  const at = (x: number, y: number): Point => tilted([x, y]).map(Math.round) as [number, number];
  const plates = (x: number, y: number): number => {
    const [along = 0, down = 0] = turned([x, y], -tilt, pivotX, pivotY);
    return (along + 99) % 17 < 1 || down % 14 < 1 ? -0.25 : 0.2 * hash((along + 99) / 17, down / 14) - 0.1;
  };
  const part = (corners: Corners, ramp: string, round = 4): void =>
    shadePolygon(bitmap, tilted(corners), ramp, { round, texture: plates });

  for (const x of [62, 104]) limb(bitmap, [at(x, 112), [x - 14, 140], [x - 8, 164]], [3, 2], "2BC");
  part([30, 80, 20, 52, 36, 52, 62, 80], RAMP.brass);
  part([30, 120, 22, 150, 38, 150, 62, 120], RAMP.brass);
  for (const y of [89, 111]) part([6, y - 11, 30, y - 5, 30, y + 5, 6, y + 11], "12BC4", 7);
  part([56, 108, 200, 108, 200, 119, 56, 119], STONE);
  part([56, 84, 200, 84, 200, 90, 56, 90], STONE, 2);
  part([26, 82, 34, 76, 64, 76, 70, 86, 70, 116, 64, 124, 34, 124, 26, 118], STONE, 12);
  paintTank(bitmap, at(91, 92), 24, frame === 0);
  bitmap.ellipse(...at(136, 92), 24, 24, (x, y, u, v) => {
    const tear = Math.hypot(u - 0.25, v + 0.4) - 0.3 * hash(x >> 2, y >> 2);
    if (tear > 0.56) return dither(RAMP.brass, 0.08 + 0.85 * ballLight(u, v), x, y, 0.35);
    return tear > 0.5 ? LETTER.ember6 : x % 6 === 0 ? LETTER.ember3 : LETTER.ember1;
  });
  paintTank(bitmap, at(178, 92), 21, frame === 1);
  part([194, 84, 204, 72, 226, 72, 250, 94, 256, 112, 244, 122, 194, 122], STONE, 14);
  for (const x of [208, 217, 226]) part([x, 80, x + 5, 80, x + 9, 89, x + 2, 89], RAMP.ice, 2);

  const rubble = [150, 168, 172, 158, 190, 150, 208, 155, 228, 146, 246, 152, 255, 168];
  shadePolygon(bitmap, rubble, "RSTUV", { round: 6, texture: cracks });
  shadePolygon(bitmap, [34, 168, 46, 161, 70, 164, 92, 159, 112, 168], "RSTUV", { texture: cracks });
  bitmap.outline();
  bitmap.ellipse(...at(28, 52), 2, 2, frame ? LETTER.amber : LETTER.amberDeep);
}

function paintFuelTank(bitmap: Bitmap, frame: number): void {
  const leg = [12, 40, 17, 40, 12, 84, 6, 84];
  bitmap.line(12, 58, 52, 80, LETTER.night4);
  bitmap.line(52, 58, 12, 80, LETTER.night3);
  for (const corners of [leg, mirrored(leg, 32)]) shadePolygon(bitmap, corners, STONE, { round: 2 });
  shadePolygon(bitmap, [26, 2, 38, 2, 36, 10, 28, 10], STONE, { round: 2 });
  paintTank(bitmap, [32, 33], 25, frame === 0);
  bitmap.outline();
}

/** A stone serpent that swallows its own tail, and still blinks. */
function paintOuroboros(bitmap: Bitmap, frame: number): void {
  const [centreX, centreY, radius] = [104, 112, 72];
  /** The body runs anticlockwise from the top, and tapers to the tail. */
  const girthAt = (along: number): number => 16 - 11 * along ** 3;

  for (let spine = 2; spine < 29; spine++) {
    const along = spine / 30;
    const top = centreY - radius - girthAt(along);
    const corners = [centreX - 6, top + 3, centreX - 8, top - 0.8 * girthAt(along), centreX + 6, top + 3];
    shadePolygon(bitmap, turned(corners, -along * TURN, centreX, centreY), "KLmN", { round: 3 });
  }
  bitmap.fill((x, y) => {
    const [dx, dy] = [x - centreX, y - centreY];
    const reach = Math.hypot(dx, dy);
    const along = (Math.atan2(-dx, -dy) / TURN + 1) % 1;
    const out = (reach - radius) / girthAt(along);
    if (Math.abs(out) > 1) return undefined;

    const light = 0.15 + 0.8 * ballLight((out * dx) / reach, (out * dy) / reach);
    if (out < -0.45) return dither(RAMP.brass, light - ((along * 70) % 1 < 0.2 ? 0.4 : 0), x, y, 0.3);
    const scale = (along * 44 + Math.abs(((out * 2 + 4) % 1) - 0.5)) % 1;
    return dither(DUSK, light + (scale < 0.18 ? -0.3 : 0.2 * scale - 0.05), x, y, 0.3);
  });

  shadePolygon(bitmap, [92, 26, 72, 14, 58, 2, 82, 8, 106, 20], STONE, { round: 3 });
  shadePolygon(bitmap, [92, 48, 112, 50, 140, 66, 136, 73, 106, 66, 88, 58], DUSK, { round: 6 });
  for (const x of [124, 133, 142])
    shadePolygon(bitmap, [x, x / 4 + 8, x + 6, x / 4 + 9, x + 1, x / 4 + 20], "4D5", { round: 1 });
  const skull = [80, 34, 90, 20, 112, 16, 126, 24, 150, 30, 156, 40, 152, 46, 116, 41, 104, 54, 86, 56];
  shadePolygon(bitmap, skull, DUSK, { round: 10, texture: cracks });
  shadePolygon(bitmap, [106, 26, 122, 31, 118, 35, 109, 33], frame ? "efg" : "vef", { round: 2 });
  bitmap.rect(114, 29, 1, 5, OUTLINE);
  bitmap.rect(146, 34, 3, 2, OUTLINE);
  paintPlinth(bitmap, 40);
  bitmap.outline();
}

/** A trunk `length` pixels long that forks so many times, with a bud at each tip. */
function paintThorns(bitmap: Bitmap, frame: number, length: number, forks: number): void {
  const grow = ([x, y]: Point, angle: number, size: number, left: number, twig: number): void => {
    const ahead = (reach: number, turn: number, [fromX, fromY]: Point = [x, y]): Point => [
      fromX + reach * Math.sin(angle + turn),
      fromY - reach * Math.cos(angle + turn),
    ];
    const knee = ahead(size / 2, twig % 2 ? 0.3 : -0.3);
    const tip = ahead(size, 0);
    const girth = 1.2 * 1.65 ** left;

    if (left > 0)
      for (const side of [0, 1]) {
        const turn = (side ? 1 : -1) * (0.4 + 0.35 * hash(twig, side));
        grow(tip, angle + turn, size * (0.66 + 0.12 * hash(side, twig)), left - 1, 2 * twig + side);
      }
    limb(bitmap, [knee, ahead(girth + 7, twig % 2 ? 1.2 : -1.2, knee)], [girth / 2, 0.3], "GIJ");
    limb(bitmap, [[x, y], knee, tip], [girth, girth / 1.65], BARK);
    if (left === 0) bulb(bitmap, tip, [3, 3], twig % 2 === frame ? "ijk" : "Fij");
  };

  const [middle, foot] = [bitmap.width / 2, bitmap.height];
  for (const side of [-1, 1]) {
    const root: Point[] = [0, 0.3, 0.8].map((out) => [
      middle + side * out * length,
      foot - (1 - out) ** 3 * length * 0.4,
    ]);
    limb(bitmap, root, [length / 9, 1], BARK);
  }
  grow([middle, foot], 0, length, forks, 1);
}
