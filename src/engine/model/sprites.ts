import type { Body } from "../physics/collider";
import type { Box, Vector } from "../physics/vector";
import type { BulletColumns } from "./bullet-pool";

/** The draw order, bottom to top. The first and the last are fixed to the screen; the rest follow the camera. */
export const LAYERS = [
  "backdrop",
  "terrain",
  "pickups",
  "playerShots",
  "enemies",
  "player",
  "effects",
  "enemyBullets",
  "hitbox",
  "hud",
] as const;

export type Layer = (typeof LAYERS)[number];

/** A point, and how far it moved in the last tick, from which the view draws it between ticks. */
export interface Moving extends Vector {
  vx?: number;
  vy?: number;
}

/** One frame of a sheet in `assets/sprites/`, centred on (x, y). */
export interface Sprite extends Moving {
  sheet: string;
  layer: Layer;
  /** Taken modulo the sheet's frame count. */
  frame?: number;
  rotation?: number;
  /** -1 mirrors. */
  scaleX?: number;
  scaleY?: number;
  alpha?: number;
  /** Drawn as a white silhouette. */
  flash?: boolean;
}

/** All that moves in a game, as read-only data. */
export interface SpriteList {
  /** The point of the world at the stage's top-left corner. */
  readonly camera: Readonly<Moving>;
  readonly sprites: readonly Sprite[];
  readonly bullets: readonly BulletColumns[];
}

/** What the debug view shows. Bullets are left out: it reads them from the picture. */
export interface Inspection {
  readonly bodies: readonly Body[];
  readonly regions?: readonly (Box & { readonly label: string; readonly active: boolean })[];
  /** The name of the tile or cell at a point of the world, as its level files would give it. */
  placeName?(point: Vector): string;
}
