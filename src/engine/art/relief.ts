import { type Bitmap, dither } from "./bitmap";

/** Of a point measured from the bitmap's centre, in pixels. */
export type Field = (x: number, y: number) => number;

/** Half an ellipsoid: 1 at its centre, falling steeply to 0 at its rim. */
export function dome(x: number, y: number, radiusX: number, radiusY: number = radiusX): number {
  return Math.sqrt(Math.max(0, 1 - (x * x) / (radiusX * radiusX) - (y * y) / (radiusY * radiusY)));
}

/** A soft hill: 1 at its centre, easing to 0 at its rim. */
export function swell(x: number, y: number, radiusX: number, radiusY: number = radiusX): number {
  const left = Math.max(0, 1 - (x * x) / (radiusX * radiusX) - (y * y) / (radiusY * radiusY));
  return left * left;
}

/** Paints a sculpted surface, lit from the top left, wherever its height is above zero. `tone` adds to the light. */
export function relief(bitmap: Bitmap, ramp: string, heightAt: Field, tone?: Field): void {
  const { width, height } = bitmap;
  const across = (x: number): number => x + 0.5 - width / 2;
  const down = (y: number): number => y + 0.5 - height / 2;
  const heights = new Float32Array(width * height);
  for (let at = 0; at < heights.length; at++)
    heights[at] = heightAt(across(at % width), down(Math.floor(at / width)));

  bitmap.fill((x, y) => {
    const at = y * width + x;
    if ((heights[at] as number) <= 0) return undefined;

    const slopeX = ((heights[at + 1] ?? 0) - (heights[at - 1] ?? 0)) / 2;
    const slopeY = ((heights[at + width] ?? 0) - (heights[at - width] ?? 0)) / 2;
    const light = (0.5 * slopeX + 0.62 * slopeY + 0.6) / Math.sqrt(slopeX * slopeX + slopeY * slopeY + 1);
    return dither(ramp, 0.14 + 0.8 * light + (tone?.(across(x), down(y)) ?? 0), x, y, 0.35);
  });
}
