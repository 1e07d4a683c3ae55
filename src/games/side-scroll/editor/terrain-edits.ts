// Changes to a map. Each returns a new one, or the same one if it changes nothing.

import { MAX_WIDTH } from "../levels/paint-map";
import type { Tile } from "../levels/placements";
import { TILE, type TileMap } from "../model/tiles";
import { type Area, tilesIn } from "./tile-space";

/** "air" is whichever of sky and nothing is around. */
export type Material = "ground" | "sky" | "star" | "nothing" | "air";

export function tileAt({ width, height, tiles }: TileMap, { column, row }: Tile): number {
  const isOnMap = column >= 0 && column < width && row >= 0 && row < height;
  return isOnMap ? (tiles[(height - 1 - row) * width + column] as number) : TILE.nothing;
}

export function isSolid(map: TileMap, tile: Tile): boolean {
  return tileAt(map, tile) >= TILE.underground;
}

/** The map grows to the right to hold what is painted. Ground gets its surface where it meets the air. */
export function paintTiles(map: TileMap, wanted: Iterable<Tile>, material: Material): TileMap {
  const needed = [...wanted].filter(
    (tile) => tile.row < map.height && tile.column < MAX_WIDTH && !isMadeOf(map, tile, material),
  );
  if (needed.length === 0) return map;

  const reach = needed.reduce((widest, { column }) => Math.max(widest, column + 1), map.width);
  const painted = reach > map.width ? resized(map, reach, map.height) : { ...map, tiles: map.tiles.slice() };
  const set = ({ column, row }: Tile, code: number): void => {
    painted.tiles[(painted.height - 1 - row) * painted.width + column] = code;
  };

  for (const tile of needed)
    set(tile, material === "ground" ? TILE.surface : material === "air" ? airAt(map, tile) : TILE[material]);
  for (const { column, row } of needed) {
    for (const tile of [
      { column, row },
      { column, row: row - 1 },
    ]) {
      if (isSolid(painted, tile))
        set(tile, isSolid(painted, { column, row: tile.row + 1 }) ? TILE.underground : TILE.surface);
    }
  }
  return painted;
}

/** The tiles that a fill reaches: all of a block of ground, or the air that water would fill up to that row. */
export function fillFrom(map: TileMap, start: Tile): Tile[] {
  const isGround = isSolid(map, start);
  const top = isGround ? map.height - 1 : start.row;
  const width = Math.max(map.width, start.column + 1);
  const seen = new Uint8Array(width * map.height);
  const found: Tile[] = [];

  const visit = (column: number, row: number): void => {
    if (column < 0 || column >= width || row < 0 || row > top || seen[row * width + column]) return;
    seen[row * width + column] = 1;
    if (isSolid(map, { column, row }) === isGround) found.push({ column, row });
  };
  visit(start.column, start.row);
  for (const { column, row } of found) {
    visit(column - 1, row);
    visit(column + 1, row);
    visit(column, row - 1);
    visit(column, row + 1);
  }
  return found;
}

export function groundIn(map: TileMap, area: Area): Tile[] {
  return [...tilesIn(area)].filter((tile) => isSolid(map, tile));
}

/** It keeps its lower-left corner, and what is new is air. */
export function resized(map: TileMap, width: number, height: number): TileMap {
  if (width === map.width && height === map.height) return map;
  const tiles = new Uint8Array(width * height);

  for (let row = 0; row < height; row++) {
    const start = (height - 1 - row) * width;
    const old = (map.height - 1 - row) * map.width;
    tiles.fill(airAt(map, { column: map.width - 1, row }), start, start + width);
    if (old >= 0) tiles.set(map.tiles.subarray(old, old + Math.min(width, map.width)), start);
  }
  return { width, height, tiles };
}

/** Repeats a column so many more times, or for a negative count removes so many columns from it on. */
export function spliceColumns(map: TileMap, column: number, count: number): TileMap {
  const width = map.width + count;
  const tiles = new Uint8Array(width * map.height);

  for (let row = 0; row < map.height; row++) {
    const old = map.tiles.subarray(row * map.width, (row + 1) * map.width);
    const line = tiles.subarray(row * width, (row + 1) * width);
    line.set(old.subarray(0, column));
    line.fill(old[column] === TILE.star ? TILE.sky : (old[column] as number), column);
    line.set(old.subarray(column + Math.max(0, -count)), column + Math.max(0, count));
  }
  return { ...map, width, tiles };
}

function isMadeOf(map: TileMap, tile: Tile, material: Material): boolean {
  if (material === "ground") return isSolid(map, tile);
  if (material === "air") return tileAt(map, tile) <= TILE.sky;
  return tileAt(map, tile) === TILE[material];
}

function airAt(map: TileMap, { column, row }: Tile): number {
  let above = Math.min(row, map.height - 1);
  while (isSolid(map, { column, row: above })) above++;
  return tileAt(map, { column, row: above }) === TILE.nothing ? TILE.nothing : TILE.sky;
}
