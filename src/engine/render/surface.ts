import type { Ink } from "../art/palette";
import type { BulletColumns } from "../model/bullet-pool";
import type { Vector } from "../physics/vector";
import type { Region } from "./atlas";

export interface BulletStyle {
  readonly camera: Vector;
  /** The share of a tick to draw each bullet behind its position. */
  readonly lag: number;
  readonly alpha: number;
  /** The picture of each kind. */
  readonly regions: readonly Region[];
}

/** One frame of a sheet, stretched to a size and turned about its centre. */
export interface Quad {
  region: Region;
  frame: number;
  /** The centre, from the surface's top-left corner. */
  x: number;
  y: number;
  /** Negative to mirror. */
  width: number;
  height: number;
  rotation: number;
  alpha: number;
  /** Makes a silhouette. */
  ink: Ink | undefined;
}

/** What a renderer must be able to draw. All else is built from quads by the `Painter`. */
export interface Surface {
  /** The painter writes the next quad over this one, so that a frame makes no garbage. */
  draw(quad: Readonly<Quad>): void;
  /** Calls `paint`, unless the renderer has kept what it drew under the same key. */
  drawSteady?(key: readonly unknown[], paint: () => void): void;
  /** A whole pool at once, where the renderer has a faster way than a quad for each. */
  drawCrowd?(columns: BulletColumns, style: BulletStyle): void;
}
