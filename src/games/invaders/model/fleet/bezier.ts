/** One coordinate of a cubic Bézier curve from `a` to `d`, at a fraction of its way. */
export function bezier(a: number, b: number, c: number, d: number, fraction: number): number {
  const rest = 1 - fraction;
  return rest * rest * (rest * a + 3 * fraction * b) + fraction * fraction * (3 * rest * c + fraction * d);
}
