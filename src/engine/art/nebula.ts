import { clamp } from "../physics/vector";
import { Bitmap, dither } from "./bitmap";
import { clouds, hash, noise } from "./noise";
import { LETTER } from "./palette";
import { type Sheet, sheet } from "./sheet";

/** Noise is slow, so it is read only once in this many pixels each way. */
const STEP = 4;
const LEVELS = 80;
const PIXELS_PER_STAR = 260;

/** The light, from 0 to 1, at a point of a unit square that tiles both ways. */
type Glow = (u: number, v: number) => number;

/** Bright threads in a slanting river of gas, thick with faint stars. It covers all that lies behind it. */
export function nebula(width: number, height: number, seed: number, ramp: string): Sheet {
  const glow = (u: number, v: number): number => {
    const swirl = noise(u * 7, v * 5, seed, 7, 5);
    const river = 0.5 + 0.5 * Math.sin(((u + v) * 2 + swirl * 0.45) * Math.PI);
    const gas = clouds(u * 5 + swirl * 0.7, v * 4 - swirl * 0.5, seed + 1, 5, 4);
    const thread = Math.max(0, 1 - Math.abs(gas - 0.52) * 8);
    return 0.13 + (0.08 + 0.78 * river) * (gas * 1.05 + thread * thread * 0.3 - 0.08);
  };

  return sheet(width, height, 1, (bitmap) => {
    paintGlow(bitmap, glow, ramp);
    for (let star = 0; star < (width * height) / PIXELS_PER_STAR; star++) {
      const x = hash(star, 0, seed) * width;
      const y = hash(star, 1, seed) * height;
      const shade = ramp.indexOf(bitmap.get(x, y));
      bitmap.set(x, y, star % 9 === 0 ? LETTER.steel : (ramp[shade + 2] ?? LETTER.night4));
    }
  });
}

function paintGlow({ width, height, codes }: Bitmap, glow: Glow, ramp: string): void {
  const columns = width / STEP + 1;
  const levels = new Float32Array(columns * (height / STEP + 1));
  for (let at = 0; at < levels.length; at++) {
    const light = glow(((at % columns) * STEP) / width, (Math.floor(at / columns) * STEP) / height);
    levels[at] = clamp(light, 0, 1) * (LEVELS - 1);
  }

  // Every level is dithered once, into a block that is then only looked up.
  const swatches = new Bitmap(STEP, STEP * LEVELS);
  swatches.fill((x, y) => dither(ramp, Math.floor(y / STEP) / (LEVELS - 1), x, y, 0.4));

  const paintRow = (y: number): void => {
    const down = y % STEP;
    const first = ((y - down) / STEP) * columns;
    let from = 0;

    for (let column = 0; column < columns; column++) {
      const above = levels[first + column] as number;
      const to = above + (((levels[first + column + columns] as number) - above) * down) / STEP;
      for (let across = 0; column > 0 && across < STEP; across++) {
        const level = (from + ((to - from) * across) / STEP) | 0;
        codes[y * width + (column - 1) * STEP + across] = swatches.codes[
          (level * STEP + down) * STEP + across
        ] as number;
      }
      from = to;
    }
  };
  for (let y = 0; y < height; y++) paintRow(y);
}
