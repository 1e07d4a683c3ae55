// What a level's things make of each tile, for the autopilot's map. It is worked out once for a level.

import type { Vector } from "#engine/physics/vector";
import { type Level, type Thing, type ThingName, tilesOf } from "../model/level";
import { legsOf } from "../model/things/ride";
import { TILE_SIZE } from "../model/tiles";

const BITS = { fixed: 1, ledge: 2, moving: 4, harm: 8, ride: 16, station: 32 } as const;
const BITS_OF: Readonly<Partial<Record<ThingName, number>>> = {
  ledge: BITS.fixed | BITS.ledge,
  platform: BITS.moving,
  ride: BITS.moving | BITS.ride,
  bridge: BITS.fixed,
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
  /** What throws or flies the astronaut from a tile: a geyser, a spring, an updraft or a jetpack. */
  readonly launchers = new Map<number, Thing>();
  /** The doors and blocks that fill a tile. */
  readonly barriers = new Map<number, Thing>();
  /** The bridge or platform that can be stood on at a tile only while its name is on. */
  readonly switched = new Map<number, Thing>();
  /** The keys, switches and relics that feet at a tile touch. */
  readonly prizes = new Map<number, Thing[]>();
  readonly winds: Thing[] = [];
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

  private note(thing: Thing): void {
    const { name, x, y, dx, dy, height } = thing;
    const keyAt = (across: number, up: number): number =>
      tileKey(this.level, Math.floor(across / TILE_SIZE), y / TILE_SIZE - up);
    this.noted.add(thing);

    // A squid's head is a tile above its foot, and is placed at the middle of its patrol.
    if (name === "squid") this.springboards.set(keyAt(x + dx / 2, 1), thing);
    if (name === "geyser" || name === "spring" || name === "jetpack") this.launchers.set(keyAt(x, 0), thing);
    if (name === "updraft")
      for (let up = 0; up < height / TILE_SIZE; up++) this.launchers.set(keyAt(x, up), thing);
    if (name === "wind") this.winds.push(thing);
    if (name === "door" || name === "block")
      for (const [column, row] of tilesOf(thing)) this.barriers.set(tileKey(this.level, column, row), thing);
    if (name === "relic" || this.level.triggers.includes(thing)) {
      for (const key of [keyAt(x, 0), keyAt(x, -1)])
        this.prizes.set(key, [...(this.prizes.get(key) ?? []), thing]);
    }

    const bits = BITS_OF[name];
    if (!bits) return;
    if (name !== "ride") this.sweep(thing, thing, { x: x + dx, y: y + dy }, bits);
    else this.sweep(thing, thing, thing, BITS.station);
    for (const [from, to] of legsOf(thing)) this.sweep(thing, from, to, bits);
  }

  /** Marks the tiles that a thing stands on, or for a platform, all that its top passes. */
  private sweep(thing: Thing, from: Vector, to: Vector, bits: number): void {
    const { name, width, text } = thing;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const steps = Math.max(1, (2 * Math.max(Math.abs(dx), Math.abs(dy))) / TILE_SIZE);

    for (let step = 0; step <= steps; step++) {
      const left = Math.round((from.x - width / 2 + (dx * step) / steps) / TILE_SIZE);
      const first = tileKey(this.level, left, Math.round((from.y + (dy * step) / steps) / TILE_SIZE));
      if (left < -MARGIN || left > this.level.map.width) continue;

      for (let key = first; key < first + width / TILE_SIZE; key++) {
        this.bits[key] = (this.bits[key] ?? 0) | bits;
        if (text && name !== "ride") this.switched.set(key, thing);
      }
    }
  }
}
