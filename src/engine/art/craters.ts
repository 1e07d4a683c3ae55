import { hash } from "./noise";

/**
 * What craters add to the light at a point of a plain, from -1 to 1. The sun is at the top left.
 * About `fraction` of the unit squares hold a crater.
 */
export function craterLight(x: number, y: number, seed: number, fraction: number): number {
  const row = Math.floor(y);
  const shifted = x + row * 0.37;
  const column = Math.floor(shifted);
  const chance = hash(column, row, seed) / fraction;
  if (chance > 1) return 0;

  const radius = 0.16 + 0.22 * chance;
  const slack = 1 - 2.6 * radius;
  const u = (shifted - column - 0.5 - slack * (((chance * 97) % 1) - 0.5)) / radius;
  const v = (y - row - 0.5 - slack * (((chance * 31) % 1) - 0.5)) / radius;
  const reach = Math.sqrt(u * u + v * v);
  if (reach > 1.3) return 0;

  const sunward = -(0.8 * u + 0.6 * v);
  if (reach > 1) return (0.2 + 0.7 * sunward) * (1.35 - reach) * 2.4;

  const isShadowed = (u - 0.4) * (u - 0.4) + (v - 0.3) * (v - 0.3) > 0.9;
  if (isShadowed) return -1;
  return reach > 0.72 ? -0.8 * sunward : -0.3;
}
