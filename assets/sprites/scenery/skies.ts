import { dither } from "#engine/art/bitmap";
import { nebula } from "#engine/art/nebula";
import { hash, noise } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

/** Bands from the zenith to the horizon, narrower as they near it. */
function sky(ramp: string): Sheet {
  return sheet(20, 360, 1, (bitmap) => bitmap.fill((x, y) => dither(ramp, (y / 270) ** 1.7, x, y, 0.6)));
}

/** Long, thin streaks of cloud that tile sideways. */
function streaks(ramp: string): Sheet {
  return sheet(448, 54, 1, (bitmap) => {
    bitmap.fill((x, y) => {
      const body = 0.7 * noise(x / 112, y / 9, 2, 4) + 0.3 * noise(x / 28, y / 3, 3, 16);
      return dither(ramp, (body * Math.sin((y / 54) * Math.PI) ** 0.4 - 0.5) * 3.5, x, y, 0.4);
    });
  });
}

/** Two arms that wind into a core, seen at a slant. */
function spiral(width: number, height: number, ramp: string, winding: number): Sheet {
  return sheet(width, height, 1, (bitmap) => {
    bitmap.fill((x, y) => {
      const u = (2 * x) / width - 1;
      const v = ((2 * y) / height - 1 + u * 0.5) * 1.2;
      const reach = Math.sqrt(u * u + v * v);
      if (reach > 1) return undefined;

      const arm = 0.5 + 0.5 * Math.sin(2 * Math.atan2(v, u) - winding * Math.sqrt(reach));
      const gas = (1 - reach) ** 0.7 * (0.2 + arm * arm * (0.3 + 0.5 * noise(x / 7, y / 4)));
      const star = hash(x, y) < gas * 0.06 ? 0.25 : 0;
      return dither(ramp, gas * 0.85 + star + 0.9 * Math.max(0, 1 - reach * 3) ** 2, x, y, 0.5);
    });
  });
}

/** A black hole, with its disc bent over it by its own gravity. */
const maw: Sheet = sheet(300, 150, 1, (bitmap) => {
  bitmap.fill((x, y) => {
    const u = (x - 150) / 40;
    const v = (y - 75) / 40;
    const reach = Math.sqrt(u * u + v * v);
    const across = (v + u * 0.2) * 6;
    const orbit = Math.sqrt(u * u + across * across);

    const isInSight = orbit > 1.25 && (reach > 1 || across > 0);
    const disc = isInSight ? (3.7 - orbit) / 2.5 + 0.08 * Math.sin(orbit * 12) : 0;
    const halo = reach > 1 ? Math.max(0, (1.85 - reach) / 0.85) ** 2 + 0.05 * Math.sin(reach * 30) : 0;
    if (reach <= 1 && disc <= 0) return LETTER.black;
    return dither(".STUVW6", Math.max(disc, halo), x, y, 0.5);
  });
});

export const sheets: Sheets = {
  "sky-lunar": sky("01A2B3"),
  "sky-mars": sky("KLMNO"),
  "sky-europa": sky("EFGHI"),
  "sky-rift": sky("0RSTU"),
  "dust-clouds": streaks(".MNO"),
  aurora: streaks(".GHI"),
  "gas-teal": nebula(480, 288, 4, "1EFGHI"),
  "gas-ember": nebula(480, 288, 15, "0KLMNO"),
  "gas-violet": nebula(480, 288, 3, "0RSTUV"),
  "gas-night": nebula(480, 288, 31, "01A2B3"),
  galaxy: spiral(250, 134, ".2B3C4D56", 13),
  maw,
};
