import { type Bitmap, ballLight, dither } from "#engine/art/bitmap";
import { hash, noise } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

const HULL = "A2B3C4D";
const BASE_FLOOR = 46;

/** A ribbed dome with a row of lit windows. */
function paintDome(bitmap: Bitmap, centre: number, radius: number): void {
  bitmap.ellipse(centre, BASE_FLOOR - 2, radius, radius * 0.85, (x, y, u, v) => {
    if (y >= BASE_FLOOR) return undefined;
    if (y === BASE_FLOOR - 4 && x % 3 > 0 && Math.abs(u) < 0.8)
      return hash(x >> 1, 1) < 0.7 ? LETTER.ember7 : LETTER.space;
    const isRib = ((u / Math.sqrt(1 - v * v) + 1.2) * 2.5) % 1 < 2.6 / radius || y % 7 === 3;
    return dither(HULL, ballLight(u, v) - (isRib ? 0.2 : 0), x, y, 0.2);
  });
}

function paintMast(bitmap: Bitmap, x: number, top: number, lamp: string): void {
  bitmap.rect(x, top + 2, 3, BASE_FLOOR - top - 2, (at, y) =>
    at === x ? LETTER.steelDark : (at + y) % 3 ? LETTER.night2 : LETTER.night3,
  );
  bitmap.rect(x - 2, top + 7, 7, 1, LETTER.steelDark);
  bitmap.rect(x + 1, top, 1, 2, lamp);
}

/** Its beacons blink in turn. */
const moonbase: Sheet = sheet(170, 48, 2, (bitmap, frame) => {
  bitmap.rect(14, BASE_FLOOR - 6, 110, 6, (x, y) =>
    x % 6 ? "4C3BB2".charAt(y - BASE_FLOOR + 6) : LETTER.space,
  );
  paintMast(bitmap, 76, 6, frame ? LETTER.rustLight : LETTER.ember3);
  paintMast(bitmap, 156, 10, frame ? LETTER.ember3 : LETTER.rustLight);
  paintDome(bitmap, 52, 24);
  paintDome(bitmap, 16, 13);
  paintDome(bitmap, 94, 15);

  // The dish.
  bitmap.rect(121, 30, 3, 16, LETTER.spaceLight);
  bitmap.ellipse(121, 26, 10, 10, (x, y, u, v) => (u + v > 0 ? dither("D4C3B", u + v, x, y, 0) : undefined));
  bitmap.line(121, 26, 116, 21, LETTER.night4);

  // The rocket on its pad.
  bitmap.rect(142, 36, 13, 8, (x, y) => (Math.abs(x - 148) < y - 33 ? LETTER.ember4 : undefined));
  bitmap.ellipse(148.5, 30, 4, 16, (x, y, u) => dither(y < 21 ? "MNO" : RAMP.stone, 0.5 - u / 2, x, y, 0));
  bitmap.rect(136, 44, 28, 2, LETTER.night3);
  bitmap.rect(0, BASE_FLOOR, 170, 2, LETTER.night1);
});

/** Waisted spires that carry saucers and glowing bulbs, tallest in the middle of the city. */
const city: Sheet = sheet(470, 130, 1, (bitmap) => {
  for (let tower = 0; tower < 26; tower++) {
    const place = ((tower * 0.618 + 0.5) % 1) - 0.5;
    const centre = 235 + Math.round(place * 400);
    const top = 10 + Math.round(Math.abs(place) * 120 + tower * 1.2 + hash(tower, 0) * 14);
    const ramp = tower < 12 ? "GHHI" : "FGGH";
    const girth = 2 + hash(tower, 1) * 4;

    for (let y: number = top; y < 130; y++) {
      const half = Math.round(girth * (0.4 + ((y - top) / 50) ** 2 * 0.6));
      bitmap.rect(centre - half, y, half * 2 + 1, 1, (x) => {
        if (y % 5 < 2 && (x - centre) % 3 === 0 && hash(x, Math.floor(y / 5)) < 0.3) return LETTER.ocean6;
        return dither(ramp, 0.5 - (x - centre) / (half * 1.8), x, y, 0);
      });
    }
    bitmap.rect(centre, top - 10, 1, 10, ramp.charAt(2));
    bitmap.ball(centre + 0.5, top, girth + 1, girth + 2, `${ramp}I`);
    if (tower % 3 === 2) continue;
    bitmap.ball(centre + 0.5, top + 5, girth * 2.6 + 3, 3, ramp);
    bitmap.rect(centre - girth * 2, top + 5, girth * 4 + 1, 1, (x) => (x % 2 ? LETTER.cyanDark : undefined));
  }
  bitmap.rect(0, 112, 470, 18, (x, y) =>
    dither(".G", (y - 112) / 14, x, y) === LETTER.ocean3 ? LETTER.ocean3 : undefined,
  );
});

/** Crags torn loose, which hang in the sky. They tilt, so that none is taken for a platform. */
const islands: Sheet = sheet(400, 104, 1, (bitmap) => {
  for (const [island, half] of [34, 12, 22, 8, 16].entries()) {
    const centre = 40 + island * 82;
    const top = 28 + Math.round(hash(island, 5) * 30);

    bitmap.rect(centre - half, top - half, half * 2, half * 2.6, (x, y) => {
      const u = (x - centre) / half;
      const drop = y - top + half * (0.55 * noise(x / 9, 1) * (1 - u * u) + u * (island % 2 ? 0.4 : -0.3));
      const keel = (1 - Math.abs(u) ** 1.3) * half * (0.7 + 0.6 * noise(x / 4, island));
      if (drop < 0 || drop > keel + 2) return undefined;
      return drop < 2
        ? LETTER.dusk4
        : dither("STTU", 0.75 - u * 0.3 - drop / half / 2 - noise(x / 4, y / 14) * 0.3, x, y, 0.2);
    });
  }
});

export const sheets: Sheets = { moonbase, city, islands };
