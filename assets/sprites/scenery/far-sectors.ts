import { ballLight, dither } from "#engine/art/bitmap";
import { nebula } from "#engine/art/nebula";
import { hash, noise } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";
import { TURN } from "#engine/physics/trig";
import { length, wrap } from "#engine/physics/vector";

/** A wheel-shaped station, seen at a slant, with a third of its rim cut away for scrap. */
const brokenWheel: Sheet = sheet(220, 150, 1, (bitmap) => {
  // Layer upon layer from below, so that it has sides.
  for (let depth = 10; depth >= 0; depth--) {
    bitmap.ellipse(110, 70 + depth, 108, 68, (x, y, u, v) => {
      const tilted = (v + 0.42 * u) * 1.3;
      const reach = length(u, tilted) * 1.04;
      const turn = wrap(Math.atan2(tilted, u) / TURN, 1);
      const plate = hash(Math.floor(turn * 48), Math.floor(reach * 14));
      const isCut = Math.abs(turn - 0.86) < 0.1 + 0.07 * plate;
      const isRib = (turn * 48) % 1 < 0.22 && Math.abs(turn - 0.86) > 0.06;
      const isRim = reach > 0.76 && reach < 0.98 && (!isCut || isRib);
      const isSpoke = Math.abs(((turn * 6) % 1) - 0.5) * reach < 0.035 && reach < (isCut ? 0.5 : 0.8);
      if (!isRim && reach > 0.2 && !(isSpoke && depth > 3 && depth < 8)) return undefined;

      if (depth === 5 && isRim && x % 5 === 0 && plate > 0.5) return LETTER.amberDark;
      const light = depth === 0 || (depth === 4 && !isRim) ? 0.62 + 0.25 * plate - 0.2 * u : 0.3 - 0.2 * u;
      return dither("1A2B3C4", light - (isRib ? 0.15 : 0), x, y, 0.3);
    });
  }
});

/** A pale sun with a ring round it, behind streaks of cloud. */
const veiledSun: Sheet = sheet(190, 190, 1, (bitmap) => {
  bitmap.ellipse(95, 95, 95, 95, (x, y, u, v) => {
    const reach = length(u, v);
    const glow = reach < 0.3 ? 0.92 : 0.7 * Math.max(0, 1 - (reach - 0.3) / 0.42) ** 2;
    const halo = 0.42 * Math.max(0, 1 - Math.abs(reach - 0.86) * 11);
    const cloud = Math.max(0, noise(x / 60, y / 7, 8) - 0.5);
    return dither(".B3C4D5", Math.max(glow, halo) * (1 - 1.5 * cloud), x, y, 0.6);
  });
});

/** A star, drawn out into a tear and wound round something that cannot be seen. */
const drainedStar: Sheet = sheet(260, 130, 1, (bitmap) => {
  bitmap.fill((x, y) => {
    const orbit = length((x - 196) / 60, (y - 76 + (x - 196) * 0.15) / 19);
    const disc = orbit > 0.24 ? (1 - orbit) * (0.95 + 0.2 * Math.sin(orbit * 26)) : 0;
    const along = (x - 70) / 130;
    const width = 3 + 40 * Math.max(0, 1 - along) ** 3;
    const aside = Math.abs(y - 60 + 5 * Math.sin(along * 3)) / width;
    const stream = along > 0 && along < 1 ? (1 - aside) * (0.45 + 0.4 * noise(x / 16, y / 2.5)) : 0;
    return dither(".FGGYZ", Math.max(disc, stream), x, y, 0.6);
  });
  bitmap.ellipse(52, 60, 46, 44, (x, y, u, v) =>
    dither("EFGGYY", 0.3 + 0.45 * ballLight(u, v) + 0.25 * noise(x / 5, y / 4, 2), x, y, 0.6),
  );
  bitmap.ellipse(196, 74, 8, 8, LETTER.black);
});

export const sheets: Sheets = {
  "gas-green": nebula(400, 240, 23, "01EFiX"),
  "gas-grey": nebula(400, 240, 9, "01AB3C"),
  "gas-blue": nebula(400, 240, 41, "001EFY"),
  "broken-wheel": brokenWheel,
  "veiled-sun": veiledSun,
  "drained-star": drainedStar,
};
