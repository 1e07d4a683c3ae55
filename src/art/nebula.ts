import { lerp } from "../physics/vector";
import { type Bitmap, dither } from "./bitmap";
import { clouds, noise, scatter } from "./noise";
import { type Sheet, sheet } from "./sheet";

/** Noise is dear, so it is read only once in this many pixels each way. */
const STEP = 4;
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
    return (0.2 + 0.8 * river) * (gas * 1.15 + thread * thread * 0.3 - 0.05);
  };

  return sheet(width, height, 1, (bitmap) => {
    paintGlow(bitmap, glow, ramp);
    for (let star = 0; star < (width * height) / PIXELS_PER_STAR; star++) {
      const x = scatter(star, 0, seed) * width;
      const y = scatter(star, 1, seed) * height;
      const shade = ramp.indexOf(bitmap.get(x, y));
      bitmap.set(x, y, star % 9 === 0 ? "5" : (ramp[shade + 2] ?? "D"));
    }
  });
}

function paintGlow(bitmap: Bitmap, glow: Glow, ramp: string): void {
  const columns = bitmap.width / STEP;
  const rows = bitmap.height / STEP;
  const samples = new Float32Array(columns * rows);
  for (let at = 0; at < samples.length; at++)
    samples[at] = glow((at % columns) / columns, Math.floor(at / columns) / rows);

  for (let at = 0; at < samples.length; at++) {
    const next = (at + 1) % columns === 0 ? at + 1 - columns : at + 1;
    const corners = [at, next, at + columns, next + columns].map(
      (index) => samples[index % samples.length] as number,
    );
    paintBlock(bitmap, (at % columns) * STEP, Math.floor(at / columns) * STEP, corners, ramp);
  }
}

function paintBlock(
  bitmap: Bitmap,
  left: number,
  top: number,
  corners: readonly number[],
  ramp: string,
): void {
  const [topLeft = 0, topRight = 0, bottomLeft = 0, bottomRight = 0] = corners;

  for (let down = 0; down < STEP; down++) {
    const from = lerp(topLeft, bottomLeft, down / STEP);
    const to = lerp(topRight, bottomRight, down / STEP);
    for (let across = 0; across < STEP; across++) {
      bitmap.set(left + across, top + down, dither(ramp, lerp(from, to, across / STEP), across, down, 0.4));
    }
  }
}
