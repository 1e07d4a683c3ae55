import { wrap } from "#engine/physics/vector";

/** Where something is that has gone `way` from 0, turning back whenever it is `reach` to either side. */
export function zigzag(way: number, reach: number): number {
  return reach - Math.abs(wrap(way + reach, 4 * reach) - 2 * reach);
}
