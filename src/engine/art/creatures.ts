// Parts for painting large creatures. Each has a dark rim, so that it stands out from the parts under it.

import { type Bitmap, ballLight, dither } from "./bitmap";
import { LETTER, OUTLINE, WHITE } from "./palette";

export type Point = readonly [x: number, y: number];

/** A shaded ball. `texture` adds to the light at a point of the unit disc. */
export function bulb(
  bitmap: Bitmap,
  [x, y]: Point,
  [radiusX, radiusY]: Point,
  ramp: string,
  texture?: (u: number, v: number) => number,
): void {
  bitmap.ellipse(x, y, radiusX + 1, radiusY + 1, OUTLINE);
  bitmap.ellipse(x, y, radiusX, radiusY, (column, row, u, v) =>
    dither(ramp, 0.08 + 0.85 * ballLight(u, v) + (texture?.(u, v) ?? 0), column, row, 0.35),
  );
}

/** A leg, horn or tentacle through some points, tapering from one thickness to another. */
export function limb(bitmap: Bitmap, points: readonly Point[], [thick, thin]: Point, ramp: string): void {
  const beads = points.slice(1).flatMap(([toX, toY], joint) => {
    const [fromX, fromY] = points[joint] as Point;
    const count = Math.ceil(Math.hypot(toX - fromX, toY - fromY) / 1.5);

    return Array.from({ length: count + 1 }, (_, bead) => {
      const fraction = bead / count;
      const radius = thick + ((thin - thick) * (joint + fraction)) / (points.length - 1);
      return { x: fromX + (toX - fromX) * fraction, y: fromY + (toY - fromY) * fraction, radius };
    });
  });

  // Each lighter shade is thinner, and lies nearer the light.
  for (const [shade, letter] of [OUTLINE, ...ramp].entries()) {
    for (const { x, y, radius } of beads) {
      const size = shade === 0 ? radius + 1 : radius * (1 - (shade - 1) / ramp.length);
      const shift = shade === 0 ? 0 : (radius - size) * 0.6;
      bitmap.ellipse(x - shift, y - shift, size, size, letter);
    }
  }
}

export type Gaze = "open" | "angry" | "shut" | "dizzy";

/** An eye that looks right. `lid` is the colour of the skin around it. */
export function eye(bitmap: Bitmap, [x, y]: Point, radius: number, gaze: Gaze, lid: string): void {
  bitmap.ellipse(x, y, radius + 1, radius + 1, OUTLINE);
  bitmap.ellipse(x, y, radius, radius, (_column, _row, u, v) => {
    if (gaze === "shut") return Math.abs(v - 0.45 + 0.5 * u * u) < 0.15 ? OUTLINE : lid;
    if (gaze === "dizzy")
      return Math.abs(Math.abs(u) - Math.abs(v)) < 0.2 && Math.abs(u) < 0.6 ? OUTLINE : LETTER.amberLight;

    const brow = gaze === "angry" ? 0.4 * u - 0.3 : -0.75;
    if (v < brow) return v > brow - 1.3 / radius ? OUTLINE : lid;
    if (Math.hypot(u + 0.25, v + 0.05) < 0.17) return WHITE;
    if (Math.hypot((u - 0.25) * 2.6, v - 0.1) < 0.68) return OUTLINE;
    return (gaze === "angry" ? "por" : "hgf").charAt(Math.min(2, Math.floor(1.1 + 1.2 * v + 0.4 * u)));
  });
}
