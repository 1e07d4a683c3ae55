import { type Bitmap, dither } from "./bitmap";
import { cellAt } from "./cells";
import { noise } from "./noise";
import { CLEAR, OUTLINE } from "./palette";
import { type Sheet, sheet } from "./sheet";

const TILE = 16;

/** The rock repeats after this many tiles each way. */
const ROCK_COLUMNS = 6;
const ROCK_ROWS = 4;

/** The sides of a tile that are open to the air, as bits. */
export const OPEN = { top: 1, right: 2, bottom: 4, left: 8 } as const;

/** An edge frame reaches this far beyond its tile, for the outline and for what hangs below. */
export const EDGE_MARGIN = 1;
const OVERHANG = 5;
const EDGE_VARIANTS = 3;

export interface RockStyle {
  /** From the seams to the brightest face. */
  readonly rock: string;
  /** How many stones lie across and down one repeat. */
  readonly stones: readonly [across: number, down: number];
  /** 0 for rounded boulders, 1 for flat facets. */
  readonly flatness: number;
  /** Glints in some of the seams. */
  readonly vein: string;
  /** From the crust's underside to its top. */
  readonly crust: string;
  /** How far the crust's lower edge hangs, in pixels, for a wave from 0 to 1. */
  drip(wave: number): number;
}

export function rockFrame(column: number, row: number): number {
  return (row % ROCK_ROWS) * ROCK_COLUMNS + (column % ROCK_COLUMNS);
}

export function edgeFrame(column: number, open: number): number {
  return open * EDGE_VARIANTS + (column % EDGE_VARIANTS);
}

/** A tile with a rounded corner shows no plain rock: its edge frame holds all of it. */
export function hasCorner(open: number): boolean {
  return (open & (OPEN.top | OPEN.bottom)) > 0 && (open & (OPEN.left | OPEN.right)) > 0;
}

function rockAt({ rock, stones, flatness, vein }: RockStyle, x: number, y: number): string {
  const [across, down] = stones;
  const u = (x * across) / (ROCK_COLUMNS * TILE);
  const v = (y * down) / (ROCK_ROWS * TILE);
  const stone = cellAt(u, v, across, across, down);
  if (stone.inset < 0.09) return stone.kind > 0.8 && stone.x + stone.y > 0 ? vein : rock.charAt(0);

  const sunward = -(0.6 * stone.x + stone.y);
  const bevel = stone.inset < 0.24 ? Math.sign(sunward) * 0.2 : 0;
  const light = 0.36 + 0.24 * stone.kind + bevel + sunward * 0.3 * (1 - flatness);
  return dither(rock, light, x, y, 0.25);
}

/** Solid rock, as the tiles of one seamless block. */
export function rockTiles(style: RockStyle): Sheet {
  return sheet(TILE, TILE, ROCK_COLUMNS * ROCK_ROWS, (bitmap, frame) => {
    const left = (frame % ROCK_COLUMNS) * TILE;
    const top = Math.floor(frame / ROCK_COLUMNS) * TILE;
    bitmap.fill((x, y) => rockAt(style, left + x, top + y));
  });
}

/** What lies over the rock where it meets the air, for every mix of open sides. */
export function edgeTiles(style: RockStyle): Sheet {
  return sheet(TILE + 2 * EDGE_MARGIN, TILE + EDGE_MARGIN + OVERHANG, 16 * EDGE_VARIANTS, (bitmap, frame) =>
    paintEdge(bitmap, style, Math.floor(frame / EDGE_VARIANTS), (frame % EDGE_VARIANTS) * TILE),
  );
}

function paintEdge(bitmap: Bitmap, style: RockStyle, open: number, offset: number): void {
  const { rock, crust, drip } = style;
  const inset = (side: number, gap: number): number => (open & side ? gap : TILE);

  for (let x = -EDGE_MARGIN; x < TILE + EDGE_MARGIN; x++) {
    const along = offset + x;
    const crustDepth = 4 + drip(noise(along / 3, 0, 1, (EDGE_VARIANTS * TILE) / 3));
    const keel = Math.floor(drip(noise(along / 4, 0, 2, (EDGE_VARIANTS * TILE) / 4)) * 0.6);

    for (let y = -EDGE_MARGIN; y < TILE + OVERHANG; y++) {
      const left = inset(OPEN.left, x);
      const right = inset(OPEN.right, TILE - 1 - x);
      const top = inset(OPEN.top, y);
      const bottom = inset(OPEN.bottom, TILE - 1 + keel - y);
      const side = Math.min(left, right);
      const depth = Math.min(side, top, bottom, side + top - 2, side + bottom - 4);

      const isInNeighbour =
        (x < 0 && left === TILE) ||
        (x >= TILE && right === TILE) ||
        (y < 0 && top === TILE) ||
        (y >= TILE && bottom === TILE);
      if (isInNeighbour || depth < -1) continue;

      let letter = hasCorner(open) || y >= TILE ? rockAt(style, along, y) : CLEAR;
      if (depth < 0) letter = OUTLINE;
      else if (top < crustDepth) letter = dither(crust, crustLight(along, top, crustDepth, right), x, y, 0.3);
      else if (top < crustDepth + 1.5) letter = rock.charAt(0);
      else if (depth === 0) letter = rock.charAt(left === 0 ? rock.length - 1 : 2);
      else if (depth === 1 && left > 1) letter = rock.charAt(1);
      bitmap.set(x + EDGE_MARGIN, y + EDGE_MARGIN, letter);
    }
  }
}

function crustLight(along: number, top: number, depth: number, right: number): number {
  if (top === 0) return 1;
  if (top >= depth - 1) return 0;
  const pit = noise(along / 2, top / 1.2, 5) > 0.78 ? 0.33 : 0;
  return 0.78 - top * 0.07 - pit - (right < 1 ? 0.3 : 0);
}
