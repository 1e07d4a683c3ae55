import type { FileError } from "#engine/formats/errors";
import type { TileMap } from "../model/tiles";
import type { Rectangle } from "./rectangles";

export const MAX_WIDTH = 4096;
export const MAX_HEIGHT = 128;
const USUAL_HEIGHT = 30;

export type Size = Pick<TileMap, "width" | "height">;

/** The size of a map that gives none: as far as its blocks reach, and at least as far as what is `drawn`. */
export function sizeToFit(blocks: readonly Rectangle[], errors: FileError[], drawn?: Size): Size {
  let width = drawn?.width ?? 0;
  let height = drawn?.height ?? USUAL_HEIGHT;

  for (const { line, right, top } of blocks) {
    if (right > MAX_WIDTH || top > MAX_HEIGHT) {
      const limit = `past the limit of ${MAX_WIDTH}×${MAX_HEIGHT}: shrink it, or clip it with "size" in level.txt`;
      errors.push(line.error(`this needs a map of ${right}×${top} tiles, ${limit}`));
    }
    width = Math.max(width, right);
    height = Math.max(height, top);
  }
  return { width, height };
}

/**
 * The last paint wins, so each row is painted from the last rectangle to the first, stepping over what is
 * already painted. No tile is written twice, however many rectangles cover the whole map.
 */
export function paintMap({ width, height }: Size, rectangles: readonly Rectangle[]): TileMap {
  const tiles = new Uint8Array(width * height);
  if (rectangles.length === 0) return { width, height, tiles };

  const lastFirst = rectangles.toReversed();
  const allBare = new Uint16Array(width + 1).map((_, column) => column);

  for (let row = 0; row < height; row++) {
    const rowStart = (height - 1 - row) * width;
    const skips = allBare.slice();

    for (const { left, right, bottom, top, cap, fill } of lastFirst) {
      if (row < bottom || row >= top || left >= width) continue;

      const end = Math.min(right, width);
      for (
        let column = firstBare(skips, Math.max(0, left));
        column < end;
        column = firstBare(skips, column)
      ) {
        tiles[rowStart + column] = row === top - 1 ? cap : fill;
        skips[column] = column + 1;
      }
    }
  }
  return { width, height, tiles };
}

/** A painted column points to one on its right. Each search halves the chain that it follows. */
function firstBare(skips: Uint16Array, from: number): number {
  let column = from;
  while (skips[column] !== column) {
    skips[column] = skips[skips[column] as number] as number;
    column = skips[column] as number;
  }
  return column;
}
