import { dither } from "#engine/art/bitmap";
import { craterLight } from "#engine/art/craters";
import { mountains, PROFILES } from "#engine/art/mountains";
import { noise } from "#engine/art/noise";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";
import { STAGE_WIDTH } from "#engine/model/units";

/** Cratered ground seen at a low angle, which darkens from its sunlit horizon towards the viewer. */
function moonscape(height: number, ramp: string, horizon: (x: number) => number): Sheet {
  return sheet(STAGE_WIDTH, height, 1, (bitmap) => {
    for (let x = 0; x < STAGE_WIDTH; x++) {
      const top = horizon(x) + 3 * noise(x / 14, 0);

      for (let y = Math.ceil(top); y < height; y++) {
        const near = y - top;
        const u = (x - STAGE_WIDTH / 2) / (70 + near * 0.7);
        const v = Math.sqrt(near + 1) * 0.52;
        const craters = craterLight(u, v, 4, 0.75) || 0.75 * craterLight(u * 3.3, v * 3.3, 8, 0.4);
        const day = 0.3 + 0.45 / (1 + near / 22) - x * 0.0001 + 0.04 * Math.sin(u * 2 + v * 7);
        bitmap.set(x, y, dither(ramp, near < 1.2 ? day + 0.25 : day + craters * 0.26, x, y, 0.4));
      }
    }
  });
}

export const sheets: Sheets = {
  "moon-limb": moonscape(124, "01A2B3C4D56", (x) => (x - 250) ** 2 / 2300),
  "moon-plain": moonscape(52, "01A2B3C4", () => 0),
  "lunar-far": mountains({ width: 500, height: 104, count: 9, profile: PROFILES.peak, ramp: "BB3C4" }),
  "lunar-mid": mountains({ width: 420, height: 76, count: 7, profile: PROFILES.dome, ramp: "2AB3C" }),
  "lunar-near": mountains({ width: 350, height: 60, count: 8, profile: PROFILES.peak, ramp: "11A2B" }),
  "mars-far": mountains({ width: 470, height: 96, count: 8, profile: PROFILES.peak, ramp: "NNNOO" }),
  "mars-mid": mountains({
    width: 490,
    height: 116,
    count: 6,
    profile: PROFILES.mesa,
    ramp: "MLMNO",
    strata: 0.3,
  }),
  "mars-near": mountains({
    width: 370,
    height: 70,
    count: 5,
    profile: PROFILES.mesa,
    ramp: "KKLMN",
    strata: 0.3,
  }),
  "europa-far": mountains({ width: 410, height: 60, count: 8, profile: PROFILES.peak, ramp: "HHHII" }),
  "europa-near": mountains({
    width: 390,
    height: 100,
    count: 14,
    profile: PROFILES.shard,
    ramp: "FEGHI",
    lean: 0.3,
  }),
  "rift-far": mountains({
    width: 430,
    height: 130,
    count: 12,
    profile: PROFILES.shard,
    ramp: "TTTUV",
    lean: -0.25,
  }),
  "rift-near": mountains({
    width: 340,
    height: 84,
    count: 9,
    profile: PROFILES.shard,
    ramp: "RRRST",
    lean: 0.5,
  }),
};
