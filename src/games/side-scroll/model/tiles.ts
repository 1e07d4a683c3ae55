/** The side of a tile, in pixels. */
export const TILE_SIZE: number = 16;

/** What a cell of the map holds. Underground and surface are solid. */
export const TILE = { nothing: 0, sky: 1, star: 2, underground: 3, surface: 4 } as const;

/** Tile codes, top row first. The map's top-left corner is the world's (0, 0). */
export interface TileMap {
  readonly width: number;
  readonly height: number;
  readonly tiles: Uint8Array;
}

export const THEMES = ["lunar", "mars", "europa", "rift"] as const;
export type Theme = (typeof THEMES)[number];
