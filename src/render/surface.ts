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

/** The two things that a renderer must be able to draw. All else is built from them by the `Painter`. */
export interface Surface {
  /** A frame stretched to a size, negative to mirror, and turned about its centre. `ink` makes a silhouette. */
  quad(
    region: Region,
    frame: number,
    centreX: number,
    centreY: number,
    width: number,
    height: number,
    rotation: number,
    alpha: number,
    ink: Ink | undefined,
  ): void;
  bullets(columns: BulletColumns, style: BulletStyle): void;
}
