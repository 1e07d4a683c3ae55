import { clamp } from "../physics/vector";
import { type Bitmap, dither } from "./bitmap";
import { CLEAR, OUTLINE } from "./palette";

/** A polygon's corners as x, y, x, y and so on. */
export type Corners = readonly number[];

export interface ShapeStyle {
  /** How far in from the edge the surface curves, in pixels. */
  readonly round?: number;
  /** The colour of the line around it. */
  readonly edge?: string;
  /** Adds to the light at a pixel: scales, panels, stripes. */
  texture?(x: number, y: number): number;
}

/** Copies rows of letters, parted by white space, leaving what lies under the clear ones. */
export function copyGrid(bitmap: Bitmap, left: number, top: number, grid: string): void {
  for (const [y, row] of grid.trim().split(/\s+/).entries()) {
    for (const [x, letter] of [...row].entries()) if (letter !== CLEAR) bitmap.set(left + x, top + y, letter);
  }
}

/** The corners, mirrored about a vertical line. */
export function mirrored(corners: Corners, axis: number): Corners {
  return corners.map((value, at) => (at % 2 ? value : 2 * axis - value));
}

export function turned(corners: Corners, angle: number, pivotX: number, pivotY: number): Corners {
  return corners.map((_, at) => {
    const x = (corners[at & ~1] as number) - pivotX;
    const y = (corners[at | 1] as number) - pivotY;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return at % 2 ? pivotY + x * sin + y * cos : pivotX + x * cos - y * sin;
  });
}

/** Paints a polygon as an outlined solid with rounded edges, lit from the top left. */
export function shadePolygon(bitmap: Bitmap, corners: Corners, ramp: string, style: ShapeStyle = {}): void {
  const { round = 4, edge = OUTLINE, texture } = style;

  const shade = (x: number, y: number): string | undefined => {
    const { isInside, toX, toY } = nearestEdge(corners, x + 0.5, y + 0.5);
    const gap = Math.sqrt(toX * toX + toY * toY) + 0.001;
    if (!isInside) return gap < 0.95 && edge !== CLEAR ? edge : undefined;

    const slope = (Math.max(0, 1 - gap / round) * -(0.35 * toX + 0.94 * toY)) / gap;
    return dither(ramp, 0.52 + 0.55 * slope + (texture?.(x, y) ?? 0), x, y, 0);
  };

  const xs = corners.filter((_, at) => at % 2 === 0);
  const ys = corners.filter((_, at) => at % 2 === 1);
  const left = Math.min(...xs) - 1;
  const top = Math.min(...ys) - 1;
  bitmap.rect(left, top, Math.max(...xs) + 1 - left, Math.max(...ys) + 1 - top, shade);
}

function nearestEdge(
  corners: Corners,
  x: number,
  y: number,
): { isInside: boolean; toX: number; toY: number } {
  let isInside = false;
  let toX = 999;
  let toY = 999;

  for (let at = 0, before = corners.length - 2; at < corners.length; before = at, at += 2) {
    const fromX = (corners[before] as number) - x;
    const fromY = (corners[before + 1] as number) - y;
    const runX = (corners[at] as number) - x - fromX;
    const runY = (corners[at + 1] as number) - y - fromY;
    if (fromY > 0 !== fromY + runY > 0 && fromX - (fromY * runX) / runY > 0) isInside = !isInside;

    const along = clamp(-(fromX * runX + fromY * runY) / (runX * runX + runY * runY), 0, 1);
    const nearX = fromX + runX * along;
    const nearY = fromY + runY * along;
    if (nearX * nearX + nearY * nearY >= toX * toX + toY * toY) continue;
    toX = nearX;
    toY = nearY;
  }
  return { isInside, toX, toY };
}
