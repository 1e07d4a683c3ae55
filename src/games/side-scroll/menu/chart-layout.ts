// Where things lie on the star map. It runs from left to right, or in an upright window from the bottom up.

import { degrees } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import { WORLDS, type WorldName } from "../model/journey";
import type { Stop } from "../stops";

// In pixels of the art, along the journey and across it.
const LEAST = { length: 600, breadth: 204 } as const;
const FOOT = 50;
const ORBIT = 54;
const WIDEST_SWING = 30;

/** Where each stop is on the orbit of its world. The path passes over one world and under the next. */
const BEARINGS: Readonly<Record<Stop["slot"], number>> = {
  tutorial: 0,
  1: degrees(178),
  2: degrees(126),
  3: degrees(72),
  boss: degrees(16),
  "B-side": degrees(-48),
};

export class ChartLayout {
  readonly width: number;
  readonly height: number;
  /** The length that each world has. */
  private readonly span: number;
  private readonly swing: number;

  /** It fills the room, and is larger if it must be. */
  constructor(
    roomWidth: number,
    roomHeight: number,
    private readonly isUpright: boolean,
  ) {
    const length = Math.max(LEAST.length, isUpright ? roomHeight : roomWidth);
    const breadth = Math.max(LEAST.breadth, isUpright ? roomWidth : roomHeight);

    [this.width, this.height] = this.isUpright ? [breadth, length] : [length, breadth];
    this.span = (length - FOOT - 8) / WORLDS.length;
    this.swing = Math.min(WIDEST_SWING, 18 + (breadth - LEAST.breadth) / 4);
  }

  get earth(): Vector {
    return this.point(18, -62);
  }

  placeOf({ world, slot }: Stop): Vector {
    if (!world) return this.point(24, 58);

    const bearing = BEARINGS[slot];
    return this.near(world, Math.cos(bearing) * Math.min(this.span * 0.38, 64), -Math.sin(bearing) * ORBIT);
  }

  /** A point beside a world's middle. `away` is towards the side that the path does not take. */
  near(world: WorldName, onward = 0, away = 0): Vector {
    const index = WORLDS.indexOf(world);
    const side = index % 2 === 0 ? 1 : -1;
    return this.point(FOOT + this.span * (index + 0.5) + onward, side * (this.swing + away));
  }

  private point(along: number, across: number): Vector {
    return this.isUpright
      ? { x: Math.round(this.width / 2 + across), y: Math.round(this.height - along - 6) }
      : { x: Math.round(along), y: Math.round(this.height / 2 + across) };
  }
}
