import type { FileError, TextFile } from "#engine/formats/errors";
import type { Line } from "#engine/formats/line";
import { readLines } from "#engine/formats/tokenizer";
import { TILE } from "../model/tiles";

/** Columns from `left` up to `right` and rows from `bottom` up to `top`, with y pointing up. */
export interface Rectangle {
  readonly line: Line;
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
  /** The tile codes of its top row, and of the rest. */
  readonly cap: number;
  readonly fill: number;
}

const SKY_TILES = { "#": TILE.sky, "*": TILE.star } as const;

export function readSky(file: TextFile | undefined, errors: FileError[]): Rectangle[] {
  return readEach(file, errors, (line) => {
    const tile = SKY_TILES[line.choice("prefix", ["#", "*"])];
    return readRectangle(line, tile, tile);
  });
}

export function readFloats(file: TextFile | undefined, errors: FileError[]): Rectangle[] {
  return readEach(file, errors, (line) => readRectangle(line, TILE.surface, TILE.underground));
}

/** Ground is a floating block that reaches down to row 0. */
export function readGround(file: TextFile | undefined, errors: FileError[]): Rectangle[] {
  return readFloats(file, errors).map((block) => ({ ...block, bottom: 0 }));
}

/** Leaves out rectangles that are too thin to cover a tile. */
function readEach(
  file: TextFile | undefined,
  errors: FileError[],
  read: (line: Line) => Rectangle,
): Rectangle[] {
  const rectangles: Rectangle[] = [];
  if (file) readLines(file, errors, (line) => rectangles.push(read(line)));
  return rectangles.filter(({ left, right, bottom, top }) => right > left && top > bottom);
}

function readRectangle(line: Line, cap: number, fill: number): Rectangle {
  const halfWidth = line.number("w (half the width)", { min: 0 });
  const halfHeight = line.number("h (half the height)", { min: 0 });
  const left = line.number("x (the left column)", { whole: true });
  const bottom = line.number("y (the bottom row)", { whole: true });

  const right = Math.trunc(left + 2 * halfWidth);
  const top = Math.trunc(bottom + 2 * halfHeight);
  return { line, left, right, bottom, top, cap, fill };
}
