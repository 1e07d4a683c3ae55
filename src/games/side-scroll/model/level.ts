import type { CellGrid } from "#engine/physics/cell-grid";
import type { Vector } from "#engine/physics/vector";
import type { Ambience } from "./ambience";
import type { Course } from "./course";
import { type Theme, TILE_SIZE, type TileMap } from "./tiles";

export const TUTORIAL = "tutorial";

export type ObstacleName =
  "rock" | "boulder" | "spikes" | "fire" | "blaze" | "meteor" | "ceiling-spikes" | "wall-spikes";
export type EnemyName = "robot" | "ufo" | "bug" | "soldier" | "squid";
/** Each world's own enemy, which no stomp beats. */
export type NativeName = "sentry" | "charger" | "shard" | "seer";
export type PlatformName = "ledge" | "platform" | "crumble" | "ice" | "geyser" | "bridge" | "ride";
export type ForceName = "spring" | "conveyor" | "wind" | "updraft" | "field" | "jetpack";
export type LockName = "switch" | "timed-switch" | "key" | "door" | "block" | "false-wall";
export type LandmarkName = "checkpoint" | "sign";
/** For looks alone. These stand whole on one tile; towers, fences and caves are built to a size. */
export const WHOLE_PROPS = [
  "dome",
  "lander",
  "dish",
  "watchtower",
  "ribs",
  "skull",
  "eggs",
  "monolith",
] as const;
export const PROPS = [...WHOLE_PROPS, "tower", "fence", "cave", "room", "lamp", "landmark"] as const;
export type PropName = (typeof PROPS)[number];
export const POWER_UPS = [
  "health",
  "full-heal",
  "life",
  "shield",
  "boost",
  "toxin",
  "brittle",
  "sludge",
] as const;
export type PickupName = (typeof POWER_UPS)[number] | "crystal" | "relic";
export type ThingName =
  | ObstacleName
  | EnemyName
  | PlatformName
  | LandmarkName
  | PropName
  | PickupName
  | NativeName
  | ForceName
  | LockName;

export const BOSS_NAMES = ["hopper", "ram", "kraken", "warden"] as const;
export type BossName = (typeof BOSS_NAMES)[number];

export const EXITS = ["portal", "egg", "spaceship"] as const;
export type Exit = (typeof EXITS)[number];

/** Something placed in a level. (x, y) is the middle of its foot, or of its top if it is stood on. In pixels. */
export interface Thing extends Readonly<Vector> {
  readonly name: ThingName;
  /** Its name and tile, so it stays the same when other lines of the level are edited. */
  readonly id: string;
  readonly width: number;
  readonly height: number;
  /** How far it travels before it turns back. */
  readonly dx: number;
  readonly dy: number;
  /** The ticks of a trip there and back, and the ticks by which its cycle runs late. */
  readonly period: number;
  readonly delay: number;
  /** A sign's words, a landmark's sheet, or the name that ties a switch to a door. */
  readonly text: string;
  /** The speed of a belt, a wind or a ride in pixels a tick, or a field's gravity. */
  readonly power: number;
  /** A ride's corners in the world, from its home to its end. */
  readonly path: readonly Vector[];
}

export interface Arena {
  readonly boss: BossName;
  readonly left: number;
  readonly right: number;
  readonly floor: number;
}

export interface Terrain {
  readonly map: TileMap;
  /** The map's solid tiles. */
  readonly rock: CellGrid;
}

export interface Level extends Terrain, Ambience {
  readonly title: string;
  readonly theme: Theme;
  readonly course: Course;
  /** Fractions of the usual pull, and of the usual hold of boots on the ground. */
  readonly gravity: number;
  readonly grip: number;
  /** In tiles a second on Classic. Zero for a level with no serpent. */
  readonly serpentSpeed: number;
  /** Between these two x the serpent keeps at the astronaut's heels. */
  readonly frenzy: { readonly left: number; readonly right: number } | null;
  readonly start: Vector;
  readonly exit: Vector & { readonly look: Exit };
  readonly arena: Arena | null;
  /** In the order of the course. */
  readonly checkpoints: readonly Thing[];
  /** Switches and keys. */
  readonly triggers: readonly Thing[];
  /** Doors and blocks, which are as solid as rock until they are opened. */
  readonly barriers: readonly Thing[];
  readonly falseWalls: readonly Thing[];
  readonly fields: readonly Thing[];
  /** The badge that marks the things of each name. */
  readonly badges: ReadonlyMap<string, number>;
  readonly relics: readonly Thing[];
  readonly crystalCount: number;
  /** The things that can reach into each `STRETCH` of the level, from left to right. */
  readonly stretches: readonly (readonly Thing[])[];
}

/** Things wake and sleep by stretches of this many pixels, so a long level costs no more than a short one. */
export const STRETCH: number = 8 * TILE_SIZE;

/** The middle of the bottom edge of a tile, counted as level files count: from the lower left, y up. */
export function footOfTile(map: TileMap, column: number, row: number): Vector {
  return { x: (column + 0.5) * TILE_SIZE, y: (map.height - row) * TILE_SIZE };
}

/** The tile at a point of the world, as level files would give it. */
export function tileName(map: TileMap, { x, y }: Vector): string {
  return `tile ${Math.floor(x / TILE_SIZE)} ${map.height - 1 - Math.floor(y / TILE_SIZE)}`;
}

/** Whether a point lies in the rectangle that a thing fills, or within a margin of it. */
export function covers({ x, y, width, height }: Thing, point: Vector, margin = 0): boolean {
  return Math.abs(point.x - x) < width / 2 + margin && point.y < y + margin && point.y > y - height - margin;
}

/** The tiles that a thing fills, with rows counted from the top of the map. */
export function* tilesOf({ x, y, width, height }: Thing): Generator<[column: number, row: number]> {
  for (let row = (y - height) / TILE_SIZE; row < y / TILE_SIZE; row++) {
    for (let column = (x - width / 2) / TILE_SIZE; column < (x + width / 2) / TILE_SIZE; column++)
      yield [column, row];
  }
}
