// What a level's things make of each tile, for the autopilot's map. It is worked out once for a level.

import type { Level, Thing, ThingName } from "../model/level";
import { TILE_SIZE } from "../model/tiles";

const BITS = { fixed: 1, ledge: 2, moving: 4, harm: 8 } as const;
const BITS_OF: Readonly<Partial<Record<ThingName, number>>> = {
  ledge: BITS.fixed | BITS.ledge,
  platform: BITS.moving,
  crumble: BITS.fixed,
  spikes: BITS.harm,
  toxin: BITS.harm,
};
/** In tiles. No platform travels farther past the map's edge. */
const MARGIN = 100;

const known: WeakMap<Level, ThingMap> = new WeakMap();

export function thingMapOf(level: Level): ThingMap {
  const things = known.get(level) ?? new ThingMap(level);
  known.set(level, things);
  return things;
}

export function tileKey({ map }: Level, column: number, row: number): number {
  return (row + MARGIN) * (map.width + 2 * MARGIN) + column + MARGIN;
}

export class ThingMap {
  readonly geysers = new Map<number, Thing>();
  /** The squid whose head is at a tile. */
  readonly springboards = new Map<number, Thing>();
  private readonly bits: Uint8Array;
  private readonly noted = new Set<Thing>();

  constructor(private readonly level: Level) {
    this.bits = new Uint8Array(tileKey(level, 0, level.map.height + MARGIN));
  }

  /** It yields after each stretch. */
  *fill(): Generator<void> {
    for (const stretch of this.level.stretches) {
      for (const thing of stretch) if (!this.noted.has(thing)) this.note(thing);
      yield;
    }
  }

  has(what: keyof typeof BITS, column: number, row: number): boolean {
    return ((this.bits[tileKey(this.level, column, row)] ?? 0) & BITS[what]) !== 0;
  }

  /** Marks the tiles that a thing stands on, or for a platform, all that its top passes. */
  private note(thing: Thing): void {
    const { name, x, y, dx, dy, width } = thing;
    const keyAt = (across: number, row: number): number =>
      tileKey(this.level, Math.floor(across / TILE_SIZE), row);
    this.noted.add(thing);

    // A squid's head is a tile above its foot, and is placed at the middle of its patrol.
    if (name === "squid") this.springboards.set(keyAt(x + dx / 2, y / TILE_SIZE - 1), thing);
    if (name === "geyser" && !this.geysers.has(keyAt(x, y / TILE_SIZE)))
      this.geysers.set(keyAt(x, y / TILE_SIZE), thing);

    const bits = BITS_OF[name];
    if (!bits) return;
    const steps = Math.max(1, (2 * Math.max(Math.abs(dx), Math.abs(dy))) / TILE_SIZE);
    for (let step = 0; step <= steps; step++) {
      const left = Math.round((x - width / 2 + (dx * step) / steps) / TILE_SIZE);
      const first = tileKey(this.level, left, Math.round((y + (dy * step) / steps) / TILE_SIZE));
      for (let key = first; key < first + width / TILE_SIZE; key++)
        this.bits[key] = (this.bits[key] ?? 0) | bits;
    }
  }
}
