// A level as the editor sees it: a map, and an item for each line that stands on a tile.

import type { TextFile } from "#engine/formats/errors";
import { appendLines, editLines, withText, withValues } from "#engine/formats/line-edits";
import { readLines } from "#engine/formats/tokenizer";
import { clamp, type Vector } from "#engine/physics/vector";
import { allowedValues, type Field, printValues, type Values } from "../levels/fields";
import { readMark } from "../levels/level-file";
import { MAX_WIDTH } from "../levels/paint-map";
import { CRYSTAL_SPACING, KINDS, MARKERS, readKind, type Tile } from "../levels/placements";
import type { Level } from "../model/level";
import type { TileMap } from "../model/tiles";
import { fileFor, withMap } from "./level-text";
import { resized } from "./terrain-edits";
import { type Area, toTiles } from "./tile-space";

export interface Item extends Tile {
  readonly keyword: string;
  readonly values: Values;
  /** Its line in `level.txt`. A new item has none, nor has a start or a portal that is left to its default. */
  readonly line?: { readonly number: number; readonly source: string };
}

export interface Plan {
  readonly files: readonly TextFile[];
  readonly map: TileMap;
  readonly items: readonly Item[];
}

export interface Edit {
  readonly map?: TileMap;
  /** Each is written on its own line, or else on a new one. */
  readonly put?: readonly Item[];
  readonly removed?: readonly Item[];
}

/** `level` is what the files were read as. */
export function planOf(files: readonly TextFile[], { map, start, exit }: Level): Plan {
  const items: Item[] = [];
  readLines(fileFor(files, "level"), [], (line) => {
    const keyword = line.word("a keyword").toLowerCase();
    if (!Object.hasOwn(KINDS, keyword)) return;

    const { column, row } = readMark(line);
    items.push({
      keyword,
      column,
      row,
      values: readKind(keyword, line),
      line: { number: line.lineNumber, source: line.source },
    });
  });

  const addDefault = (keyword: string, foot: Vector): void => {
    const { x, y } = toTiles(map, foot);
    if (!items.some((item) => item.keyword === keyword))
      items.unshift(newItem(keyword, { column: Math.floor(x), row: Math.round(y) }));
  };
  addDefault("start", start);
  addDefault("portal", exit);
  return { files, map, items };
}

/** The files after an edit. The map grows to hold what is put. */
export function applyEdit(plan: Plan, { map = plan.map, put = [], removed = [] }: Edit): readonly TextFile[] {
  const reach = put
    .map(footprintOf)
    .reduce((widest, { column, width }) => Math.max(widest, column + width), map.width);
  const files = withMap(plan.files, plan.map, resized(map, Math.min(reach, MAX_WIDTH), map.height));
  if (put.length + removed.length === 0) return files;

  const edits = new Map<number, string[]>();
  for (const { line } of removed) if (line) edits.set(line.number, []);
  for (const item of put) if (item.line) edits.set(item.line.number, [lineOf(item)]);

  const { path, text } = fileFor(files, "level");
  const edited = appendLines(editLines(text, edits), put.filter(({ line }) => !line).map(lineOf));
  return edited === text ? files : withText(files, path, edited);
}

export function fieldsOf(keyword: string): readonly Field[] {
  return KINDS[keyword]?.fields ?? [];
}

/** Whether its text is a name that ties it to others. */
export function isTied(keyword: string): boolean {
  return fieldsOf(keyword).some((field) => field.key === "text" && field.isWord);
}

/** It only marks out a stretch of air or wall, so other things are placed and erased within it. */
export function isZone({ keyword }: Item): boolean {
  return ["cave", "room", "wind", "field"].includes(keyword);
}

export function isMarker({ keyword }: Pick<Item, "keyword">): boolean {
  return keyword in MARKERS;
}

export function newItem(keyword: string, { column, row }: Tile, values: Values = {}): Item {
  return { keyword, column, row, values: allowedValues(fieldsOf(keyword), values) };
}

export function changed(item: Item, values: Values): Item {
  return { ...item, values: allowedValues(fieldsOf(item.keyword), { ...item.values, ...values }) };
}

/** As far as the map lets it go. */
export function moved(item: Item, across: number, up: number, map: TileMap): Item {
  const column = clamp(item.column + across, 0, MAX_WIDTH - footprintOf(item).width);
  return { ...item, column, row: clamp(item.row + up, 0, map.height) };
}

export function footprintOf({ column, row, values: { width = 1, height = 1, count } }: Item): Area {
  return { column, row, width: count ? (count - 1) * CRYSTAL_SPACING + 1 : width, height };
}

export function areAlike(a: Item, b: Item): boolean {
  return a.keyword === b.keyword && valuesOf(a) === valuesOf(b);
}

function lineOf(item: Item): string {
  return withValues(item.line?.source ?? item.keyword, valuesOf(item));
}

function valuesOf({ keyword, column, row, values }: Item): string {
  return [column, row, ...printValues(fieldsOf(keyword), values)].join(" ");
}
