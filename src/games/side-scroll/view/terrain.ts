import { EDGE_MARGIN, edgeFrame, hasCorner, OPEN, rockFrame } from "#engine/art/ground";
import { hash } from "#engine/art/noise";
import type { Colour } from "#engine/art/palette";
import { type Box, clamp } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { drawTwinkle } from "#engine/render/starfield";
import { type Theme, TILE, TILE_SIZE, type TileMap } from "../model/tiles";

const SKY_ALPHA = 0.1;
/** Rock darkens by this much for each tile between it and the air, for so many tiles. */
const SHADE_ALPHA = 0.3;
const DEEPEST_SHADE = 3;
const LITTERED_FRACTION = 0.3;
const CAVE_SHADE_ALPHA = 0.78;

interface Tileset {
  readonly rock: string;
  readonly edge: string;
  readonly litter: string;
  readonly sky: Colour;
  readonly shade: Colour;
}

export type Style = Theme | "base";

const TILESETS: Readonly<Record<Style, Tileset>> = {
  base: {
    rock: "side-scroll/base-plates",
    edge: "side-scroll/base-trim",
    litter: "side-scroll/base-clutter",
    sky: "space",
    shade: "spaceDark",
  },
  lunar: {
    rock: "terrain/lunar-rock",
    edge: "terrain/lunar-edge",
    litter: "terrain/lunar-litter",
    sky: "seaDark",
    shade: "spaceDark",
  },
  mars: {
    rock: "terrain/mars-rock",
    edge: "terrain/mars-edge",
    litter: "terrain/mars-litter",
    sky: "rustDark",
    shade: "ember1",
  },
  europa: {
    rock: "terrain/europa-rock",
    edge: "terrain/europa-edge",
    litter: "terrain/europa-litter",
    sky: "seaDark",
    shade: "ocean1",
  },
  rift: {
    rock: "terrain/rift-rock",
    edge: "terrain/rift-edge",
    litter: "terrain/rift-litter",
    sky: "violetDeep",
    shade: "dusk1",
  },
};

const UNMEASURED = -1;
const depthsOf: WeakMap<TileMap, Int8Array> = new WeakMap();

/** Draws the tiles in view, in world space. */
export function drawTerrain(painter: Painter, style: Style, map: TileMap, time: number): void {
  const tileset = TILESETS[style];
  const { x, y } = painter.origin;

  // One more row each way, for the litter and the overhangs that reach into view.
  const left = Math.max(0, Math.floor(x / TILE_SIZE));
  const right = Math.min(map.width, Math.ceil((x + painter.width) / TILE_SIZE));
  const top = Math.max(0, Math.floor(y / TILE_SIZE) - 1);
  const bottom = Math.min(map.height, Math.ceil((y + painter.height) / TILE_SIZE) + 1);

  for (let row = top; row < bottom; row++) drawSky(painter, tileset, map, row, left, right);

  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      if (isGround(map, column, row)) drawGround(painter, tileset, map, column, row);
      else if (tileAt(map, column, row) === TILE.star) drawStar(painter, column, row, time);
    }
  }
}

/** The far wall of a tunnel: the same rock in deep shade. (x, y) is the middle of its foot. */
export function drawCave(
  painter: Painter,
  style: Style,
  { x, y, width, height }: Box,
  hasEdges = true,
): void {
  const { rock, edge, shade } = TILESETS[style];
  const first = (x - width / 2) / TILE_SIZE;
  const last = first + width / TILE_SIZE - 1;
  const left = Math.max(first, Math.floor(painter.origin.x / TILE_SIZE));
  const right = Math.min(last, Math.floor((painter.origin.x + painter.width) / TILE_SIZE));

  const top = Math.max(0, (y - height) / TILE_SIZE, Math.floor(painter.origin.y / TILE_SIZE));
  for (let row = top; row * TILE_SIZE < Math.min(y, painter.origin.y + painter.height); row++) {
    for (let column = left; column <= right; column++) {
      const open = (column === first ? OPEN.left : 0) | (column === last ? OPEN.right : 0);
      painter.tile(rock, column * TILE_SIZE, row * TILE_SIZE, { frame: rockFrame(column, row) });
      if (open && hasEdges) drawEdge(painter, edge, column, row, open);
    }
  }
  painter.rect(x - width / 2, Math.max(0, y - height), width, Math.min(y, height), shade, CAVE_SHADE_ALPHA);
}

function drawEdge(painter: Painter, sheet: string, column: number, row: number, open: number): void {
  const frame = edgeFrame(column, open);
  painter.tile(sheet, column * TILE_SIZE - EDGE_MARGIN, row * TILE_SIZE - EDGE_MARGIN, { frame });
}

/** The map's outermost tiles go on for ever, so that its border shows no edge. */
function tileAt({ width, height, tiles }: TileMap, column: number, row: number): number {
  return tiles[clamp(row, 0, height - 1) * width + clamp(column, 0, width - 1)] as number;
}

function isGround(map: TileMap, column: number, row: number): boolean {
  return tileAt(map, column, row) >= TILE.underground;
}

/** One translucent rectangle for each run of tiles. It passes behind the ground too, to fill the rounded corners. */
function drawSky(
  painter: Painter,
  { sky }: Tileset,
  map: TileMap,
  row: number,
  left: number,
  right: number,
): void {
  let start = left;
  for (let column = left; column <= right; column++) {
    if (column < right && tileAt(map, column, row) !== TILE.nothing) continue;
    painter.rect(start * TILE_SIZE, row * TILE_SIZE, (column - start) * TILE_SIZE, TILE_SIZE, sky, SKY_ALPHA);
    start = column + 1;
  }
}

function drawStar(painter: Painter, column: number, row: number, time: number): void {
  const x = column * TILE_SIZE + 2 + hash(column, row, 2) * 12;
  const y = row * TILE_SIZE + 2 + hash(column, row, 3) * 12;
  drawTwinkle(painter, x, y, hash(column, row, 1), time);
}

function drawGround(painter: Painter, tileset: Tileset, map: TileMap, column: number, row: number): void {
  const x = column * TILE_SIZE;
  const y = row * TILE_SIZE;
  const open = openSides(map, column, row);

  if (!hasCorner(open)) painter.tile(tileset.rock, x, y, { frame: rockFrame(column, row) });
  if (open === 0) drawShade(painter, tileset.shade, map, column, row);
  else drawEdge(painter, tileset.edge, column, row, open);

  const roll = hash(column, row) / LITTERED_FRACTION;
  if (open === OPEN.top && roll < 1) {
    const { height, frames } = painter.sizeOf(tileset.litter);
    painter.tile(tileset.litter, x + 1, y - height, { frame: roll * frames });
  }
}

function openSides(map: TileMap, column: number, row: number): number {
  return (
    (isGround(map, column, row - 1) ? 0 : OPEN.top) |
    (isGround(map, column + 1, row) ? 0 : OPEN.right) |
    (isGround(map, column, row + 1) ? 0 : OPEN.bottom) |
    (isGround(map, column - 1, row) ? 0 : OPEN.left)
  );
}

/** Depth is measured at a tile's corners, which neighbours share, so the shade runs on without a seam. */
function drawShade(painter: Painter, colour: Colour, map: TileMap, column: number, row: number): void {
  const topLeft = depthAt(map, column, row);
  const topRight = depthAt(map, column + 1, row);
  const bottomLeft = depthAt(map, column, row + 1);
  const bottomRight = depthAt(map, column + 1, row + 1);
  const least = Math.min(topLeft, topRight, bottomLeft, bottomRight);
  const frame =
    (topLeft - least) |
    ((topRight - least) << 1) |
    ((bottomLeft - least) << 2) |
    ((bottomRight - least) << 3);
  const x = column * TILE_SIZE;
  const y = row * TILE_SIZE;

  if (least > 0) painter.rect(x, y, TILE_SIZE, TILE_SIZE, colour, 1 - (1 - SHADE_ALPHA) ** least);
  if (frame > 0) painter.tile("terrain/shade", x, y, { frame, colour, alpha: SHADE_ALPHA });
}

/** Each corner is measured once, when it first comes into view. */
function depthAt(map: TileMap, column: number, row: number): number {
  let depths = depthsOf.get(map);
  if (!depths) {
    depths = new Int8Array((map.width + 1) * (map.height + 1)).fill(UNMEASURED);
    depthsOf.set(map, depths);
  }

  const corner = row * (map.width + 1) + column;
  if (depths[corner] === UNMEASURED) depths[corner] = measureDepth(map, column, row);
  return depths[corner] as number;
}

/** How many rings of solid tiles, after the first, surround a tile's top-left corner. */
function measureDepth(map: TileMap, column: number, row: number): number {
  for (let ring = 1; ring <= DEEPEST_SHADE + 1; ring++) {
    for (let along = -ring; along < ring; along++) {
      const isBuried =
        isGround(map, column + along, row - ring) &&
        isGround(map, column + along, row + ring - 1) &&
        isGround(map, column - ring, row + along) &&
        isGround(map, column + ring - 1, row + along);
      if (!isBuried) return Math.max(0, ring - 2);
    }
  }
  return DEEPEST_SHADE;
}
