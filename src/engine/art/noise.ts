import { easeInOut } from "../physics/easing";
import { lerp, wrap } from "../physics/vector";

/** A fixed, random-looking number from 0 up to 1 for each whole (x, y). */
export function hash(x: number, y: number, seed = 0): number {
  let bits = Math.imul(x, 0x2c1b3c6d) ^ Math.imul(y, 0x297a2d39) ^ Math.imul(seed + 1, 0x61c88647);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  bits = Math.imul(bits ^ (bits >>> 14), 0x5bd1e995);
  return ((bits ^ (bits >>> 16)) >>> 0) / 0x1_0000_0000;
}

/** Smooth noise from 0 to 1 with features one unit across. It repeats after each whole period, for tiling. */
export function noise(x: number, y: number, seed = 0, periodX = 4096, periodY = 4096): number {
  const left = wrap(Math.floor(x), periodX);
  const top = wrap(Math.floor(y), periodY);
  const right = left + 1 === periodX ? 0 : left + 1;
  const bottom = top + 1 === periodY ? 0 : top + 1;
  const across = easeInOut(x - Math.floor(x));

  return lerp(
    lerp(hash(left, top, seed), hash(right, top, seed), across),
    lerp(hash(left, bottom, seed), hash(right, bottom, seed), across),
    easeInOut(y - Math.floor(y)),
  );
}

/** Three sizes of `noise` together: clouds, rock, coasts. */
export function clouds(x: number, y: number, seed = 0, periodX = 4096, periodY = 4096): number {
  return (
    (4 * noise(x, y, seed, periodX, periodY) +
      2 * noise(x * 2, y * 2, seed + 1, periodX * 2, periodY * 2) +
      noise(x * 4, y * 4, seed + 2, periodX * 4, periodY * 4)) /
    7
  );
}
