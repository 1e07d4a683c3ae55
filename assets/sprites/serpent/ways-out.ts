import { type Bitmap, dither } from "#engine/art/bitmap";
import { glowing } from "#engine/art/glow";
import { CLEAR, LETTER } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { shadePolygon } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";
import { vortex } from "#engine/art/vortex";
import { TURN } from "#engine/physics/trig";

const PORTAL_FRAMES = 8;
const HULL = "45677";

/** A whirl of light in a ring of stone, round which a spark chases. */
const portal: Sheet = sheet(48, 64, PORTAL_FRAMES, (bitmap, frame) => {
  const phase = frame / PORTAL_FRAMES;

  bitmap.ellipse(24, 31, 23, 30, (x, y, u, v) => {
    const reach = Math.hypot(u, v);
    if (reach < 0.76) return dither("Sstucd7", vortex(u / 0.76, v / 0.76, phase), x, y, 0.4);
    if (reach < 0.81) return LETTER.cyanLight;

    const around = (Math.atan2(v, u) / TURN + 1) * 12;
    if (around % 1 < 0.1) return LETTER.space;
    if (Math.abs((around % 1) - 0.55) < 0.13 && Math.abs(reach - 0.9) < 0.045) {
      return Math.floor(around) % 4 === frame >> 1 ? LETTER.white : LETTER.violet;
    }
    return dither("23456", 0.55 - (u + v) * (reach - 0.83) * 2.6, x, y, 0);
  });
  bitmap.outline();
  shadePolygon(bitmap, [12, 57, 36, 57, 42, 63, 6, 63], RAMP.iron, { round: 2 });
});

function paintShip(bitmap: Bitmap, lamp: string): void {
  const seams = (x: number): number => (x % 19 === 0 ? -0.2 : 0);

  shadePolygon(bitmap, [12, 3, 21, 3, 40, 22, 18, 24], RAMP.amber);
  shadePolygon(bitmap, [7, 22, 20, 24, 20, 36, 7, 38], RAMP.darkIron);
  shadePolygon(
    bitmap,
    [15, 23, 34, 18, 62, 17, 78, 21, 93, 29, 98, 34, 92, 39, 70, 42, 30, 42, 15, 37],
    HULL,
    {
      round: 10,
      texture: seams,
    },
  );
  shadePolygon(bitmap, [86, 26, 93, 29, 98, 34, 92, 39, 85, 40], RAMP.amber, { edge: CLEAR, round: 6 });
  shadePolygon(bitmap, [57, 15, 68, 14, 77, 18, 83, 26, 68, 27, 56, 23], RAMP.cyan, {
    round: 5,
    edge: LETTER.space,
  });
  bitmap.line(62, 17, 68, 17, LETTER.white);
  bitmap.rect(17, 30, 68, 2, (_x, y) => (y === 30 ? LETTER.amber : LETTER.amberDark));

  for (const x of [34, 46]) {
    bitmap.ellipse(x, 25, 4, 4, LETTER.steelDark);
    bitmap.ball(x, 25, 3, 3, RAMP.cyan);
  }
  shadePolygon(bitmap, [30, 34, 60, 35, 42, 44, 18, 47], RAMP.iron);
  shadePolygon(bitmap, [11, 42, 32, 42, 38, 45, 32, 49, 11, 49], RAMP.amber);
  bitmap.rect(13, 1, 3, 2, lamp);
}

const spaceship: Sheet = sheet(100, 58, 2, (bitmap, frame) => {
  for (const x of [36, 76]) {
    const footX = x < 50 ? x - 4 : x + 5;
    shadePolygon(bitmap, [x - 2, 40, x + 2, 40, footX + 1, 55, footX - 2, 55], "456", { round: 1 });
    shadePolygon(bitmap, [footX - 4, 54, footX + 4, 54, footX + 6, 57, footX - 6, 57], RAMP.darkIron, {
      round: 2,
    });
  }
  paintShip(bitmap, frame ? LETTER.green : LETTER.greenDeep);
});

/** Trails to the left of an engine. */
const exhaust: Sheet = sheet(56, 16, 3, (bitmap, frame) => {
  bitmap.ellipse(56, 8, 44 + frame * 6, 8, (x, y, u, v) =>
    dither(".bcd7", 1.1 + u * 0.7 - Math.abs(v) * (0.8 - u) + 0.1 * Math.sin(x * 0.7 + frame * 2), x, y, 0.4),
  );
});

export const sheets: Sheets = {
  portal: glowing(portal, "violet", 72),
  spaceship,
  "spaceship-flying": sheet(100, 58, 1, (bitmap) => paintShip(bitmap, LETTER.green)),
  exhaust: glowing(exhaust, "cyan", 48),
};
