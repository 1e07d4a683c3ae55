import { dither } from "#engine/art/bitmap";
import { LETTER } from "#engine/art/palette";
import { RAMP } from "#engine/art/ramps";
import { shadePolygon } from "#engine/art/shapes";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

// Colour is not the only sign: bronze has one stripe, silver two, and gold three.

function medal(radius: number, metal: string, ribbon: string, stripes: number): Sheet {
  const middle = radius + 1;
  const drop = Math.round(radius * 0.8);

  return sheet(2 * middle, 2 * middle + drop, 1, (bitmap) => {
    shadePolygon(bitmap, [2, 1, middle - 0.5, 1, middle + 2, drop + 3, middle - 2, drop + 3], ribbon);
    shadePolygon(
      bitmap,
      [2 * middle - 2, 1, middle + 0.5, 1, middle - 2, drop + 3, middle + 2, drop + 3],
      ribbon,
    );
    bitmap.ellipse(middle, middle + drop, radius, radius, (x, y, u, v) => {
      const isInnerRim = radius > 6 && Math.abs(Math.hypot(u, v) - 0.76) < 0.06;
      return dither(metal, isInnerRim ? 0.3 + (u + v) * 0.25 : 0.68 - (u + v) * 0.28, x, y, 0.3);
    });

    const width = radius > 6 ? 2 : 1;
    for (let stripe = 0; stripe < stripes; stripe++) {
      const left = middle + (2 * stripe - stripes + 0.5) * width;
      bitmap.rect(left, middle + drop - radius * 0.4, width, radius * 0.8, metal[0] ?? LETTER.black);
    }
    bitmap.outline();
  });
}

export const sheets: Sheets = {
  bronze: medal(11, "wxyQ", "ijk", 1),
  silver: medal(11, RAMP.steel, "abc", 2),
  gold: medal(11, RAMP.amber, "mnr", 3),
  "bronze-small": medal(4.5, "wxyQ", "ijk", 1),
  "silver-small": medal(4.5, RAMP.steel, "abc", 2),
  "gold-small": medal(4.5, RAMP.amber, "mnr", 3),
};
