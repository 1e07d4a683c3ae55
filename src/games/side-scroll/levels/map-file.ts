// `map.txt`: terrain drawn as characters, one to a tile, top row first.

import { type FileError, fileError, type TextFile } from "#engine/formats/errors";
import { quote } from "#engine/formats/line";
import { contentOf, refusalOf, splitLines } from "#engine/formats/tokenizer";
import { TILE, type TileMap } from "../model/tiles";
import { MAX_HEIGHT, MAX_WIDTH } from "./paint-map";

/** The character for each tile code. */
const TILE_MARKS = " .*%=";
/** Also nothing. In the bottom right corner, it keeps empty rows and columns at the map's edge. */
const SPACER = "_";
const NOT_A_MARK: RegExp = /[^ .*%=_]/u;
const ADVICE =
  "write = for surface, % for underground, . for sky, * for a star or a space for nothing. Things go in level.txt";

/** One row of a map, as its file has it. */
export interface MapRow {
  /** From 1. */
  readonly line: number;
  readonly source: string;
  readonly marks: string;
}

/** Each row at the map's full width, top row first. */
export function rowsOf({ width, height, tiles }: TileMap): string[] {
  const codes = new Uint8Array(width);
  const codeOf = Uint8Array.from(TILE_MARKS, (mark) => mark.charCodeAt(0));

  return Array.from({ length: height }, (_, row) => {
    for (let column = 0; column < width; column++)
      codes[column] = codeOf[tiles[row * width + column] as number] as number;
    return Reflect.apply(String.fromCharCode, null, codes);
  });
}

/** The text of a `map.txt` that reads back as the same map. */
export function printMap(map: TileMap): string {
  const rows = rowsOf(map);
  const bottom = rows.pop() ?? "";
  return `${[...rows, bottom.endsWith(" ") ? bottom.slice(0, -1) + SPACER : bottom].join("\n")}\n`;
}

/**
 * The lines that are rows, top row first. A line with only a comment is none. A blank line is a row of
 * nothing, except at the file's end, where it must be as wide as the map to count.
 */
export function mapRowsOf(text: string): MapRow[] {
  const rows = splitLines(text).flatMap((source, index) => {
    // Word processors turn three dots into one character, and mail turns spaces into fixed ones.
    const content = contentOf(source).replaceAll("…", "...").replaceAll("\u00a0", " ");
    const hasComment = source.includes("//");
    const marks = hasComment ? content.trimEnd() : content;
    return hasComment && marks === "" ? [] : { line: index + 1, source, marks };
  });

  const width = Math.max(1, widthOf(rows));
  return rows.slice(0, rows.findLastIndex(({ marks }) => marks.trim() !== "" || marks.length >= width) + 1);
}

/** Spaces at the end of a row do not widen the map. */
function widthOf(rows: readonly MapRow[]): number {
  return rows.reduce((widest, { marks }) => Math.max(widest, marks.trimEnd().length), 0);
}

/** Whether a text is mostly tiles, as no note is. */
export function looksLikeMap(text: string): boolean {
  const drawn = text.replace(/\/\/.*|\s+/g, "");
  return drawn.replace(/[.*%=_]+/g, "").length < drawn.length / 2;
}

export function readMap(file: TextFile, errors: FileError[]): TileMap {
  const refusal = refusalOf(file.text);
  if (refusal) errors.push(fileError(file, refusal));

  const rows = refusal ? [] : mapRowsOf(file.text);
  const blame = ({ line, source }: MapRow, cause: string): unknown =>
    errors.push({ path: file.path, line, source, cause });
  const extra = rows[MAX_HEIGHT];
  if (extra) blame(extra, `a map has at most ${MAX_HEIGHT} rows, and this one has ${rows.length}`);

  const width = Math.min(widthOf(rows), MAX_WIDTH);
  const height = Math.min(rows.length, MAX_HEIGHT);
  const tiles = new Uint8Array(width * height);
  const tileOf = new Uint8Array(128).fill(TILE.nothing);
  for (const [tile, mark] of [...TILE_MARKS].entries()) tileOf[mark.charCodeAt(0)] = tile;

  for (const [index, row] of rows.slice(0, height).entries()) {
    const marks = row.marks.trimEnd();
    const stray = NOT_A_MARK.exec(marks);

    if (stray) {
      const what = stray[0] === "\t" ? "a tab" : quote(stray[0]);
      blame(row, `${what} in column ${stray.index} is no tile: ${ADVICE}`);
    } else if (marks.length > MAX_WIDTH) {
      blame(row, `a map is at most ${MAX_WIDTH} tiles wide, and this row has ${marks.length}`);
    } else {
      for (let column = 0; column < marks.length; column++)
        tiles[index * width + column] = tileOf[marks.charCodeAt(column)] as number;
    }
  }
  return { width, height, tiles };
}

/** Paints a map over another, bottom-left corner on bottom-left corner. Its empty tiles paint nothing. */
export function paintOver(under: TileMap, over: TileMap): TileMap {
  const tiles = under.tiles.slice();
  const columns = Math.min(under.width, over.width);

  for (let row = 1; row <= Math.min(under.height, over.height); row++) {
    const from = (over.height - row) * over.width;
    const to = (under.height - row) * under.width;
    for (let column = 0; column < columns; column++) {
      const tile = over.tiles[from + column];
      if (tile) tiles[to + column] = tile;
    }
  }
  return { ...under, tiles };
}
