import { touchesAnyCell } from "#engine/physics/cell-grid";
import { compound, type Shape } from "#engine/physics/collider";
import { clamp, length, lerp, type Vector } from "#engine/physics/vector";
import type { Terrain } from "./level";
import { TILE, TILE_SIZE, type TileMap } from "./tiles";

export const BODY_RADIUS = 6;
/** The astronaut's legs and chest, above the point between the feet. Two tiles of headroom are enough. */
export const BODY: Shape = compound([0, -BODY_RADIUS, BODY_RADIUS], [0, -16, BODY_RADIUS]);

export function terrainOf(map: TileMap): Terrain {
  const { tiles } = map;
  const cells = new Uint8Array(tiles.length);
  for (let at = 0; at < tiles.length; at++) cells[at] = (tiles[at] as number) >= TILE.underground ? 1 : 0;
  return { map, rock: { x: 0, y: 0, cellSize: TILE_SIZE, columns: map.width, rows: map.height, cells } };
}

/** Rows count from the top. The map's sides are walls; above and below it all is open. */
export function isRock({ rock }: Terrain, column: number, row: number): boolean {
  if (column < 0 || column >= rock.columns) return true;
  return row >= 0 && row < rock.rows && rock.cells[row * rock.columns + column] === 1;
}

/** Whether the astronaut could stand upright on top of a tile. */
export function hasHeadroom(terrain: Terrain, column: number, row: number): boolean {
  return !isRock(terrain, column, row - 1) && !isRock(terrain, column, row - 2);
}

export function isRockAt(terrain: Terrain, x: number, y: number): boolean {
  return isRock(terrain, Math.floor(x / TILE_SIZE), Math.floor(y / TILE_SIZE));
}

/** Whether no rock lies on the straight line between two points. */
export function isInSight(terrain: Terrain, from: Vector, to: Vector): boolean {
  const steps = Math.ceil(length(to.x - from.x, to.y - from.y) / 2);
  for (let step = 1; step < steps; step++)
    if (isRockAt(terrain, lerp(from.x, to.x, step / steps), lerp(from.y, to.y, step / steps))) return false;
  return true;
}

/** Whether the astronaut's body has room with its feet at (x, y). */
export function bodyFits({ rock }: Terrain, x: number, y: number): boolean {
  if (x < BODY_RADIUS || x > rock.columns * TILE_SIZE - BODY_RADIUS) return false;

  for (const circle of BODY.circles) if (touchesAnyCell(rock, x, y + circle.y, circle.radius)) return false;
  return true;
}

export function bottomOf({ map }: Terrain): number {
  return map.height * TILE_SIZE;
}

/** The top of the first rock under a point, or the map's bottom. */
export function floorBelow(terrain: Terrain, { x, y }: Vector): number {
  const column = Math.floor(x / TILE_SIZE);
  let row = Math.max(0, Math.floor(y / TILE_SIZE));
  while (row < terrain.map.height && !isRock(terrain, column, row)) row++;
  return row * TILE_SIZE;
}

/** The point itself if the body fits there, or else the nearest tile where it does. */
export function nearestFreeSpot(terrain: Terrain, point: Vector): Vector {
  const { width, height } = terrain.map;
  const x = clamp(point.x, BODY_RADIUS, width * TILE_SIZE - BODY_RADIUS);
  const y = Math.min(point.y, bottomOf(terrain));
  if (bodyFits(terrain, x, y)) return { x, y };

  // There is always room on top of the map, so no column farther off than that can be nearer.
  let best = { x, y: 0 };
  const home = Math.floor(x / TILE_SIZE);
  for (let column = Math.max(0, home - height); column < Math.min(width, home + height); column++) {
    for (let row = 0; row <= height; row++) {
      const spot = { x: (column + 0.5) * TILE_SIZE, y: row * TILE_SIZE };
      const isNearer = length(spot.x - x, spot.y - y) < length(best.x - x, best.y - y);
      if (isNearer && bodyFits(terrain, spot.x, spot.y)) best = spot;
    }
  }
  return best;
}
