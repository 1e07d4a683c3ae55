// Where in a level's files its map and its settings are written.

import type { TextFile } from "#engine/formats/errors";
import { fileName } from "#engine/formats/level-format";
import { editLines, keywordLines, setKeyword, withText } from "#engine/formats/line-edits";
import { type Role, roleOf } from "../levels/file-roles";
import { type MapRow, mapRowsOf, printMap } from "../levels/map-file";
import type { TileMap } from "../model/tiles";

const RECTANGLE_ROLES: readonly (Role | undefined)[] = ["ground", "float", "sky"];

/** The file with a role, or else an empty one beside the others. */
export function fileFor(files: readonly TextFile[], role: Role): TextFile {
  const first = files[0]?.path ?? "";
  const folder = first.slice(0, first.length - fileName(first).length);
  return files.find((file) => roleOf(file) === role) ?? { path: `${folder}${role}.txt`, text: "" };
}

export function rectangleFiles(files: readonly TextFile[]): TextFile[] {
  return files.filter((file) => RECTANGLE_ROLES.includes(roleOf(file)));
}

/** With no value, the setting's line is removed. */
export function withSetting(
  files: readonly TextFile[],
  keyword: string,
  value?: string,
): readonly TextFile[] {
  const { path, text } = fileFor(files, "level");
  const edited = setKeyword(text, keyword, value === undefined ? [] : [value]);
  return edited === text ? files : withText(files, path, edited);
}

export function settingOf(files: readonly TextFile[], keyword: string): readonly string[] | undefined {
  return keywordLines(fileFor(files, "level").text).find((line) => line.keyword === keyword)?.values;
}

/** The files with the terrain `before` changed to `map`. Rectangles cannot say it, so they give way to `map.txt`. */
export function withMap(files: readonly TextFile[], before: TileMap, map: TileMap): readonly TextFile[] {
  if (map === before) return files;
  const rectangles = rectangleFiles(files);
  const { path, text } = fileFor(files, "map");
  const kept = files.filter((file) => !rectangles.includes(file));
  const drawn = withText(kept, path, mapRowsOf(text).length > 0 ? redraw(text, before, map) : printMap(map));

  const isResized = map.width !== before.width || map.height !== before.height;
  return isResized && settingOf(files, "size")
    ? withSetting(drawn, "size", `${map.width} ${map.height}`)
    : drawn;
}

/** Rewrites the rows that differ. The file's rows and the map's are matched from the bottom. */
function redraw(text: string, before: TileMap, map: TileMap): string {
  const { width, height, tiles } = map;
  const rows = mapRowsOf(text);
  const edits = new Map<number, string[]>();
  const surplus = rows.length - height;
  const print = (index: number): string =>
    printMap({ width, height: 1, tiles: tiles.subarray(index * width, (index + 1) * width) }).slice(0, -1);

  for (const [index, row] of rows.entries()) {
    if (index < surplus) {
      if (height < before.height) edits.set(row.line, []);
      continue;
    }
    // A `size` line may hide the end of a row, which then stays as it is.
    const marks = print(index - surplus) + (width === before.width ? row.marks.slice(width).trimEnd() : "");
    const mustShowWidth = width !== before.width && (index === rows.length - 1 || row.marks.length > width);
    if (mustShowWidth || tilesOf(marks) !== tilesOf(row.marks)) edits.set(row.line, [marks + commentOf(row)]);
  }

  const top = rows[0] as MapRow;
  const added = Array.from({ length: Math.max(0, -surplus) }, (_, index) => print(index));
  if (added.length > 0) edits.set(top.line, [...added, ...(edits.get(top.line) ?? [top.source])]);
  return editLines(text, edits);
}

function tilesOf(marks: string): string {
  return marks.replaceAll("_", " ").trimEnd();
}

function commentOf({ source }: MapRow): string {
  const start = source.indexOf("//");
  return start < 0 ? "" : source.slice(source.slice(0, start).trimEnd().length);
}
