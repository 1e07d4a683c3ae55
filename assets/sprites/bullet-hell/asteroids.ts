import { craterLight } from "../../../src/art/craters";
import { noise } from "../../../src/art/noise";
import { dome, relief } from "../../../src/art/relief";
import { type Sheet, type Sheets, sheet } from "../../../src/art/sheet";
import { ASTEROID_SHAPES } from "../../../src/model/modes/bullet-hell/sector/asteroids";
import type { Shape } from "../../../src/physics/collider";

const ROCKS: readonly string[] = ["1vwxy", "12345"];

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

  return sheet(size, size, 1, (bitmap) => {
    const craters = (x: number, y: number): number =>
      0.4 * craterLight(x / 17 + 9, y / 17 + 9, seed, 0.7) + 0.05;
    relief(bitmap, ROCKS[seed % ROCKS.length] as string, heightAt, craters);
    bitmap.outline();
  });
}

export const sheets: Sheets = Object.fromEntries(
  Object.entries(ASTEROID_SHAPES).map(([name, shape], index) => [
    name.replace(/.*\//, ""),
    asteroid(shape, index),
  ]),
);
