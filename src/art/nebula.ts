import { lerp } from "../physics/vector";
import { dither } from "./bitmap";
import { clouds, noise } from "./noise";
import { type Sheet, sheet } from "./sheet";

/** Noise is dear, so it is read only once in this many pixels each way. */
const STEP = 4;
const CELLS_ACROSS = 4;
const CELLS_DOWN = 4;

/** Billows of gas that tile both ways, lit from the top left. `floor` is the density at which gas begins. */
export function nebula(width: number, height: number, seed: number, ramp: string, floor: number): Sheet {
  const density = (u: number, v: number): number => {
    const swirl = noise(u * 2, v * 2, seed + 7, CELLS_ACROSS * 2, CELLS_DOWN * 2);
    const lane = Math.sin(((u / CELLS_ACROSS + v / CELLS_DOWN) * 2 + swirl * 0.2) * Math.PI);
    const puffs = Math.abs(noise(u * 7, v * 6, seed + 9, CELLS_ACROSS * 7, CELLS_DOWN * 6) - 0.5);
    const gas = clouds(u + swirl * 0.45, v - swirl * 0.3, seed, CELLS_ACROSS, CELLS_DOWN);
    return 0.8 * gas + 0.15 * lane + 0.09 * puffs + 0.08;
  };

  return sheet(width, height, 1, (bitmap) => {
    const columns = width / STEP;
    const field = new Float32Array(columns * (height / STEP)).map((_, at) =>
      density(
        ((at % columns) / columns) * CELLS_ACROSS,
        (Math.floor(at / columns) * STEP * CELLS_DOWN) / height,
      ),
    );
    const read = (column: number, row: number): number =>
      field[(row * columns + (column % columns)) % field.length] as number;
    const light = (column: number, row: number): number =>
      (read(column, row) - floor) / (0.9 - floor) + 1.6 * (read(column + 1, row + 1) - read(column, row));

    for (let row = 0; row < height / STEP; row++) {
      for (let column = 0; column < columns; column++) {
        const corner = light(column, row);
        if (corner < -0.2) continue;
        const right = light(column + 1, row);
        const below = light(column, row + 1);
        const opposite = light(column + 1, row + 1);

        for (let pixel = 0; pixel < STEP * STEP; pixel++) {
          const x = column * STEP + (pixel % STEP);
          const y = row * STEP + Math.floor(pixel / STEP);
          const across = (x % STEP) / STEP;
          const glow = lerp(lerp(corner, right, across), lerp(below, opposite, across), (y % STEP) / STEP);
          bitmap.set(x, y, dither(ramp, glow, x, y, 0.45));
        }
      }
    }
  });
}
