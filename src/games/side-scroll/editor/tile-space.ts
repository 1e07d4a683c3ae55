// The editor counts as the files do: in tiles from the lower left, with y up. The world counts pixels from the top.

import { type Box, clamp, type Vector } from "#engine/physics/vector";
import { MAX_WIDTH } from "../levels/paint-map";
import type { Tile } from "../levels/placements";
import { TILE_SIZE, type TileMap } from "../model/tiles";

/** Whole tiles, from the lower-left one. */
export interface Area extends Tile {
  readonly width: number;
  readonly height: number;
}

/** In fractions of tiles. */
export function toTiles(map: TileMap, { x, y }: Vector): Vector {
  return { x: x / TILE_SIZE, y: map.height - y / TILE_SIZE };
}

export function toWorld(map: TileMap, { x, y }: Vector): Vector {
  return { x: x * TILE_SIZE, y: (map.height - y) * TILE_SIZE };
}

/** The nearest tile that can be drawn on. It may lie to the right of the map, which then grows. */
export function tileUnder(map: TileMap, point: Vector): Tile {
  const { x, y } = toTiles(map, point);
  return { column: clamp(Math.floor(x), 0, MAX_WIDTH - 1), row: clamp(Math.ceil(y) - 1, 0, map.height - 1) };
}

export function boxOf(map: TileMap, { column, row, width, height }: Area): Box {
  return {
    ...toWorld(map, { x: column, y: row + height }),
    width: width * TILE_SIZE,
    height: height * TILE_SIZE,
  };
}

export function areaBetween(a: Tile, b: Tile): Area {
  return {
    column: Math.min(a.column, b.column),
    row: Math.min(a.row, b.row),
    width: Math.abs(a.column - b.column) + 1,
    height: Math.abs(a.row - b.row) + 1,
  };
}

export function isIn({ column, row, width, height }: Area, tile: Tile): boolean {
  return tile.column >= column && tile.column < column + width && tile.row >= row && tile.row < row + height;
}

export function* tilesIn({ column, row, width, height }: Area): Generator<Tile> {
  for (let up = 0; up < height; up++)
    for (let across = 0; across < width; across++) yield { column: column + across, row: row + up };
}

/** Both ends and all between, so that a fast stroke leaves no gap. */
export function tilesAlong(from: Tile, to: Tile): Tile[] {
  const steps = Math.max(Math.abs(to.column - from.column), Math.abs(to.row - from.row));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    column: Math.round(from.column + ((to.column - from.column) * step) / (steps || 1)),
    row: Math.round(from.row + ((to.row - from.row) * step) / (steps || 1)),
  }));
}
