import { type Bitmap, dither } from "#engine/art/bitmap";
import { cellAt } from "#engine/art/cells";
import { glowing } from "#engine/art/glow";
import { hash, noise } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { shadePolygon } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";
import { vortex } from "#engine/art/vortex";
import { TURN } from "#engine/physics/trig";
import { length } from "#engine/physics/vector";
import { SHELL_RADIUS } from "#games/bullet-hell/model/enemies/enemy-attacks";
import { FLOE_SHAPES } from "#games/bullet-hell/model/hazards/floes";
import { MINE_BLAST, MINE_TRIGGER } from "#games/bullet-hell/model/hazards/mines";
import { WELL_CORE } from "#games/bullet-hell/model/hazards/wells";

const ICON = 28;
const LOOP = 6;
const WHIRL_RADIUS = 120;

/** Paints a disc from each pixel's distance and bearing from its middle. */
function round(
  radius: number,
  frames: number,
  paint: (x: number, y: number, reach: number, angle: number, frame: number) => string | undefined,
): Sheet {
  return sheet(2 * radius, 2 * radius, frames, (bitmap, frame) =>
    bitmap.ellipse(radius, radius, radius, radius, (x, y, u, v) =>
      paint(x, y, length(u, v) * radius, Math.atan2(v, u), frame),
    ),
  );
}

function paintMine(bitmap: Bitmap, middle: number, isLampOn: boolean): void {
  for (let horn = 0; horn < 8; horn++) {
    const [x, y] = [Math.cos((horn * TURN) / 8), Math.sin((horn * TURN) / 8)];
    bitmap.line(middle - 0.5, middle - 0.5, middle - 0.5 + 9 * x, middle - 0.5 + 9 * y, LETTER.steelLight);
    bitmap.set(Math.round(middle - 0.5 + 9 * x), Math.round(middle - 0.5 + 9 * y), LETTER.red);
  }
  bitmap.ball(middle, middle, 7, 7, "34567");
  bitmap.ellipse(middle, middle, 4.2, 4.2, LETTER.black);
  bitmap.ball(middle, middle, 3.2, 3.2, isLampOn ? "rop7" : "nrr");
}

/** A slab with straight edges, broken into facets. */
function paintFloe(bitmap: Bitmap, middle: number, radius: number): void {
  const sides = 5 + Math.round(radius / 6);
  const corners = Array.from({ length: sides }, (_, corner) => {
    const angle = ((corner + 0.5 * hash(corner, radius)) * TURN) / sides;
    const reach = radius + 1.5 * hash(corner, radius, 1);
    return [middle + reach * Math.cos(angle), middle + reach * Math.sin(angle)];
  });
  const texture = (x: number, y: number): number => {
    const { inset, kind } = cellAt(x / 13, y / 13, radius);
    return inset < 0.07 ? 0.3 : 0.36 * kind - 0.2;
  };
  shadePolygon(bitmap, corners.flat(), "GHIJ6d7", { round: 5, texture });
}

/** A black core in a ring of fire, which is the part that hurts. */
function coreLetter(x: number, y: number, beyondCore: number, angle: number, frame: number): string {
  if (beyondCore < -4) return LETTER.black;
  const streak = Math.sin(3 * angle + beyondCore * 0.9 - (frame * TURN) / LOOP);
  return dither(".mnrop", 1 - Math.abs(beyondCore + 2.5) / 8 + 0.16 * streak, x, y, 0.5);
}

function puffAt(x: number, y: number, depth: number, seed: number): string {
  const billow = noise(x / 22, y / 7, seed);
  return dither("..C4D5", depth * (0.55 + 0.75 * billow), x, y, 1);
}

/** A picture of a hazard in a small frame, for the cards, Help and the editor. */
function icon(sky: string, paint: Sheet["paint"]): Sheet {
  return sheet(ICON, ICON, LOOP, (bitmap, frame) => {
    bitmap.fill(sky);
    paint(bitmap, frame);
    bitmap.fill((x, y) => (Math.min(x, y, ICON - 1 - x, ICON - 1 - y) === 0 ? LETTER.steelDark : undefined));
  });
}

export const sheets: Sheets = {
  "field-mine": glowing(
    sheet(21, 21, 2, (bitmap, frame) => {
      paintMine(bitmap, 10.5, frame === 0);
      bitmap.outline();
    }),
    "pink",
    12,
  ),
  "mine-trigger": round(MINE_TRIGGER, 1, (_x, _y, reach, angle) =>
    reach > MINE_TRIGGER - 1 && Math.sin(angle * 14) > 0 ? LETTER.red : undefined,
  ),
  "mine-blast": round(MINE_BLAST, 1, (x, y) => ((x + y) % 8 < 4 ? LETTER.red : LETTER.pinkDeep)),
  "shell-mark": round(SHELL_RADIUS, 1, (x, y, reach, angle) => {
    const isHair = Math.abs(Math.sin(2 * angle)) * reach < 1.6 && reach > 12;
    if (isHair || reach > SHELL_RADIUS - 1) return LETTER.pink;
    return (x + y) % 4 === 0 && x % 2 === 0 ? LETTER.pinkDark : undefined;
  }),

  ...Object.fromEntries(
    Object.entries(FLOE_SHAPES).map(([name, { reach }]) => [
      name.replace(/.*\//, ""),
      sheet(2 * reach + 6, 2 * reach + 6, 1, (bitmap) => paintFloe(bitmap, reach + 3, reach)),
    ]),
  ),

  "fog-puff": round(36, 4, (x, y, reach, _angle, frame) =>
    puffAt(x, y, Math.min(0.8, 1.5 * (1.14 - reach / 36)), frame),
  ),

  "well-core": glowing(
    round(WELL_CORE + 6, LOOP, (x, y, reach, angle, frame) =>
      coreLetter(x, y, reach - WELL_CORE, angle, frame),
    ),
    "pink",
    48,
  ),
  "well-whirl": round(WHIRL_RADIUS, 1, (x, y, reach, angle) => {
    const depth = 1 - reach / WHIRL_RADIUS;
    const arm = 0.5 + 0.5 * Math.sin(3 * angle + 5 * Math.log(reach + 4));
    return dither(".FGYZ6", depth ** 0.8 * (0.15 + 0.85 * arm * arm), x, y, 0.7);
  }),

  "side-gate": glowing(
    round(22, LOOP, (x, y, reach, angle, frame) => {
      if (reach > 21) return LETTER.black;
      if (reach > 18) return dither("34567", 0.5 - 0.4 * Math.cos(angle - TURN / 8), x, y, 0.4);
      const [u, v] = [Math.cos(angle), Math.sin(angle)].map((part) => (part * reach) / 18) as [
        number,
        number,
      ];
      return dither("1stuq7", vortex(u, v, frame / LOOP), x, y, 0.6);
    }),
    "violet",
    48,
  ),

  "hazard-currents": icon(LETTER.ocean2, (bitmap, frame) =>
    bitmap.fill((x, y) => {
      const aside = Math.abs(y - 13.5 - 3 * Math.sin(x / 5));
      if (aside > 8) return undefined;
      if (aside > 7) return LETTER.ocean6;
      return (x + Math.round(aside) + 2 * (LOOP - frame)) % 12 < 2 && aside < 5
        ? LETTER.cyanLight
        : LETTER.ocean4;
    }),
  ),
  "hazard-mines": icon(LETTER.greenDeep, (bitmap, frame) => paintMine(bitmap, 14.5, frame < LOOP / 2)),
  "hazard-flares": icon(LETTER.ember3, (bitmap, frame) => {
    bitmap.fill((x, y) => dither("MNrfgh", 1.05 - x / 26 - 0.3 * noise(y / 2.5, frame), x, y, 0.5));
    bitmap.rect(14, 8, 14, 12, LETTER.ocean1);
    bitmap.ellipse(14, 14, 7, 7, LETTER.black);
    bitmap.ball(14, 14, 6, 6, "12345");
  }),
  "hazard-fog": icon(LETTER.space, (bitmap, frame) => {
    bitmap.fill((x, y) => dither("2C4D56", noise(x / 9 + frame / 2, y / 4, 3, LOOP / 2), x, y, 0.6));
    for (const x of [8, 16]) {
      bitmap.rect(x - 1, 11, 6, 5, LETTER.black);
      bitmap.rect(x, frame === 0 ? 14 : 12, 4, frame === 0 ? 1 : 3, LETTER.pink);
    }
  }),
  "hazard-ice": icon(LETTER.dusk3, (bitmap, frame) => {
    for (const y of [6, 13, 20]) bitmap.rect((y + frame * 4) % 6, y, 7, 1, LETTER.cyanDark);
    paintFloe(bitmap, 15, 9);
  }),
  "hazard-wells": icon(LETTER.ocean1, (bitmap, frame) =>
    bitmap.fill((x, y) => {
      const [u, v] = [x - 13.5, y - 13.5];
      if (length(u, v) < 7) return coreLetter(x, y, 2 * length(u, v) - 12, Math.atan2(v, u), frame);
      return dither("EFYZ6", 1.3 * vortex(u / 20, v / 20, frame / LOOP), x, y, 0.5);
    }),
  ),
};
