import { TURN } from "../physics/trig";

const ARMS = 3;

/** The light of a whirlpool at a point of the unit disc. It loops as `phase` runs from 0 to 1. */
export function vortex(u: number, v: number, phase: number): number {
  const reach = Math.sqrt(u * u + v * v);
  const arm = Math.sin(ARMS * Math.atan2(v, u) + reach * 9 + phase * TURN);
  return 0.3 + 0.24 * arm + 0.9 * Math.max(0, 1 - reach * 1.5) ** 1.5;
}
