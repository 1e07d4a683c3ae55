import { type Bitmap, dither } from "../../../src/art/bitmap";
import { craterLight } from "../../../src/art/craters";
import { noise } from "../../../src/art/noise";
import { dome, relief } from "../../../src/art/relief";
import { paintFrame, type Sheet, type Sheets, sheet } from "../../../src/art/sheet";
import { ASTEROID_SHAPES } from "../../../src/model/modes/bullet-hell/sector/asteroids";
import type { Shape } from "../../../src/physics/collider";

/** For each sky, in the order of `SECTOR_BACKDROPS`: two kinds of rock, and the vein that runs through them. */
const ROCKS = [
  { ramps: ["1vwxy", "12345"], vein: "" },
  { ramps: ["01234", "1BCD5"], vein: "wxf" },
  { ramps: ["23456", "FHIJ6"], vein: "J67" },
] as const;
const GREYS = "12345";

/** The collider's circles, melted together and roughened. */
function asteroid({ circles, reach }: Shape, seed: number): Sheet {
  const size = 2 * Math.ceil(reach) + 8;

  const heightAt = (x: number, y: number): number => {
    const rough = noise(x / 6 + 40, y / 6 + 40, seed);
    let mass = 0;
    for (const circle of circles) {
      mass += (circle.radius * dome(x - circle.x, y - circle.y, circle.radius - 0.5 + 3 * rough)) ** 4;
    }
    return mass > 0 ? 0.75 * mass ** 0.25 + 2.6 * rough : 0;
  };

  const craters = (x: number, y: number): number =>
    0.4 * craterLight(x / 17 + 9, y / 17 + 9, seed, 0.7) + 0.05;
  let grey: Bitmap | undefined;

  // Sculpting is the slow part, so it is done once, in grey, and each frame only colours it.
  return sheet(size, size, ROCKS.length, (bitmap, frame) => {
    const { ramps, vein } = ROCKS[frame] as (typeof ROCKS)[number];
    grey ??= paintFrame(
      sheet(size, size, 1, (blank) => relief(blank, GREYS, heightAt, craters)),
      0,
    );

    bitmap.fill((x, y) => {
      const shade = GREYS.indexOf((grey as Bitmap).get(x, y));
      if (shade < 0) return undefined;
      const glow = vein && shade > 0 ? 1 - 34 * Math.abs(noise(x / 19, y / 19, seed + frame) - 0.5) : 0;
      return glow > 0 ? dither(vein, glow * shade * 0.3, x, y, 0) : ramps[seed % ramps.length]?.[shade];
    });
    bitmap.outline();
  });
}

export const sheets: Sheets = Object.fromEntries(
  Object.entries(ASTEROID_SHAPES).map(([name, shape], index) => [
    name.replace(/.*\//, ""),
    asteroid(shape, index),
  ]),
);
