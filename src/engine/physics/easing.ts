// Curves over a fraction of the way, which runs from 0 to 1.

/** Sets off fast, and slows to rest. */
export function easeOut(fraction: number): number {
  return fraction * (2 - fraction);
}

/** Sets off from rest, and comes to rest. */
export function easeInOut(fraction: number): number {
  return fraction * fraction * (3 - 2 * fraction);
}

/** The height of a thrown thing: 0 at both ends, and 1 half-way. */
export function arch(fraction: number): number {
  return 4 * fraction * (1 - fraction);
}
