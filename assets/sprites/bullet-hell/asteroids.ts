import { type Bitmap, dither } from "#engine/art/bitmap";
import { craterLight } from "#engine/art/craters";
import { hash, noise } from "#engine/art/noise";
import { CLEAR, OUTLINE } from "#engine/art/palette";
import { dome, relief } from "#engine/art/relief";
import { paintFrame, type Sheet, type Sheets, sheet } from "#engine/art/sheet";
import type { Shape } from "#engine/physics/collider";
import { ASTEROID_SHAPES } from "#games/bullet-hell/model/sector/asteroids";

/** For each sky, in the order of `SECTOR_BACKDROPS`: two kinds of rock, and the vein that runs through them. */
const ROCKS = [
  { ramps: ["1vwxy", "12345"], vein: "" },
  { ramps: ["K1234", "1BCD5"], vein: "wxfg" },
  { ramps: ["23456", "FHIJ6"], vein: "67" },
  { ramps: ["KMOPQ", "1vwxP"], vein: "1K" },
  { ramps: ["1B4D5", "EFiXJ"], vein: "iXJ" },
  { ramps: ["012CD", "1AFYZ"], vein: "YZ6" },
] as const;
const GREYS = "12345";
const DARKEST: number = GREYS.charCodeAt(0);
/** In pixels. */
const ROUGHNESS = 3;
const VEIN_LENGTH = 26;

/** The collider's circles, melted together and roughened. */
function asteroid({ circles, reach }: Shape, seed: number): Sheet {
  const size = 2 * Math.ceil(reach) + 8;

  const heightAt = (x: number, y: number): number => {
    let rough: number | undefined;
    let mass = 0;
    for (const circle of circles) {
      if (dome(x - circle.x, y - circle.y, circle.radius + ROUGHNESS) === 0) continue;
      rough ??= noise(x / 6 + 40, y / 6 + 40, seed);
      const height =
        circle.radius * dome(x - circle.x, y - circle.y, circle.radius - 0.5 + ROUGHNESS * rough);
      mass += height * height * height * height;
    }
    return rough !== undefined && mass > 0 ? 0.75 * Math.sqrt(Math.sqrt(mass)) + 2.6 * rough : 0;
  };

  const craters = (x: number, y: number): number =>
    0.4 * craterLight(x / 17 + 9, y / 17 + 9, seed, 0.7) + 0.05;
  const greyRock = sheet(size, size, 1, (bitmap) => {
    relief(bitmap, GREYS, heightAt, craters);
    bitmap.outline();
  });
  let grey: Bitmap | undefined;

  // Sculpting is the slow part, so it is done once, and each frame only colours it.
  return sheet(size, size, ROCKS.length, (bitmap, frame) => {
    const { ramps, vein } = ROCKS[frame] as (typeof ROCKS)[number];
    const ramp = ramps[seed % ramps.length] as string;
    grey ??= paintFrame(greyRock, 0);
    bitmap.codes.set(grey.codes.map((code) => ramp.charCodeAt(code - DARKEST) || code));
    for (let crack = 0; vein && crack < reach / 8; crack++) paintVein(bitmap, vein, seed * 20 + crack);
  });
}

/** A crack that wanders out from near the middle, brightest where it starts. */
function paintVein(bitmap: Bitmap, ramp: string, seed: number): void {
  let x = bitmap.width * (0.3 + 0.4 * hash(seed, 1));
  let y = bitmap.height * (0.4 + 0.2 * hash(seed, 2));

  for (let step = 0; step < VEIN_LENGTH && ![CLEAR, OUTLINE].includes(bitmap.get(x, y)); step++) {
    bitmap.set(x, y, dither(ramp, 1 - step / VEIN_LENGTH, x, y, 0));
    const heading = seed * 2.4 + 2.4 * (hash(seed, step >> 2, 5) - 0.5);
    x += Math.cos(heading);
    y += Math.sin(heading);
  }
}

export const sheets: Sheets = Object.fromEntries(
  Object.entries(ASTEROID_SHAPES).map(([name, shape], index) => [
    name.replace(/.*\//, ""),
    asteroid(shape, index),
  ]),
);
