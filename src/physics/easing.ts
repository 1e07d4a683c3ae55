// Curves over a share of the way, which runs from 0 to 1.

/** Sets off fast, and slows to rest. */
export function easeOut(share: number): number {
  return share * (2 - share);
}

/** Sets off from rest, and comes to rest. */
export function easeInOut(share: number): number {
  return share * share * (3 - 2 * share);
}

/** The height of a thrown thing: 0 at both ends, and 1 half-way. */
export function arch(share: number): number {
  return 4 * share * (1 - share);
}
