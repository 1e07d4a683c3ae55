// The autopilot's reading of the map: every place to stand, and the jumps that look possible between them.
// It is optimistic about jumps. The planner tries each for real, and one that fails costs more next time.

import type { Vector } from "#engine/physics/vector";
import { AIR_JUMP_SPEED, GRAVITY, JUMP_SPEED, SPRINT_SPEED } from "../model/astronaut/movement";
import type { Level, Thing } from "../model/level";
import { hasHeadroom, isRock } from "../model/terrain";
import { TILE_SIZE } from "../model/tiles";
import { type ThingMap, thingMapOf, tileKey } from "./thing-map";

/** A tile to stand on. (x, y) is the middle of its top, and `row` counts from the top of the map. */
export interface Spot extends Vector {
  readonly column: number;
  readonly row: number;
  /** The unbroken run of spots that it is part of. */
  readonly ledge: number;
  /** Passed by a platform, or the mouth of a geyser: it is only of use at times. */
  readonly isTimed: boolean;
  readonly geyser: Thing | undefined;
  /** The squid whose head this is: no place to stand, but one to bounce off. */
  readonly springboard: Thing | undefined;
  readonly arrivals: Link[];
  /** About how many ticks the rest of the way takes, and its first step. */
  cost: number;
  next: Link | null;
}

export interface Link {
  readonly from: Spot;
  readonly to: Spot;
  readonly cost: number;
}

const TICKS_PER_TILE = 8;
const JUMP_COST = 14;
/** A bounce is a last resort: it can be tried only once in a life. */
const BOUNCE_COST = 2000;
const HARM_COST = 30;
/** Tiles that the body's width and the grace after a ledge add to a jump. */
const LEDGE_SLACK = 1.5;
/** Fractions of a double jump's height: an air jump alone, and one from the top of a bounce. */
const SHARE = { airJump: 0.4, bounce: 0.87 } as const;
const LONGEST_JUMP = 24;
/** Bounds the memory of a graph. A level of the usual kind needs a fraction of it. */
const MOST_LINKS = 500_000;

export function isWalk({ from, to }: Link): boolean {
  return from.ledge === to.ledge;
}

export class NavGraph {
  readonly spots = new Map<number, Spot>();
  /** Where the survey began. */
  origin: Spot | undefined;
  /** The survey stopped at `MOST_LINKS`, so the graph ends before the level does. */
  isPartial = false;
  private links = 0;
  private readonly things: ThingMap;
  private readonly ledges = new Map<number, number>();
  /** A double jump's height in tiles, and its ticks in the air on the flat. */
  private readonly jumpHeight: number;
  private readonly airTime: number;

  /** One of "spots" finds what can be reached, but keeps no links. One of "fixed links" leaves out moving platforms. */
  constructor(
    private readonly level: Level,
    private readonly keeps: "links" | "fixed links" | "spots" = "links",
  ) {
    this.things = thingMapOf(level);
    const pull = GRAVITY * level.gravity;
    this.jumpHeight = (JUMP_SPEED * JUMP_SPEED + AIR_JUMP_SPEED * AIR_JUMP_SPEED) / (2 * pull) / TILE_SIZE;
    this.airTime = (2 * (JUMP_SPEED + AIR_JUMP_SPEED)) / pull;
  }

  /** Adds all that can be reached from a point. It yields after each small piece of the work. */
  *survey(from: Vector): Generator<void> {
    yield* this.things.fill();

    const column = this.columnUnder(from);
    const [row] = this.landings(column, Math.round(from.y / TILE_SIZE));
    if (row !== undefined) this.origin = this.spot(column, row);

    // A map's iterator also visits the spots that are added on the way.
    for (const spot of this.spots.values()) {
      this.isPartial = this.links > MOST_LINKS;
      if (this.isPartial) return;
      this.linkFrom(spot);
      yield;
    }
  }

  /** The spots within so many columns of one. */
  spotsAround(middle: number, reach: number): Spot[] {
    const near: Spot[] = [];
    for (let column = middle - reach; column <= middle + reach; column++) {
      for (let row = 0; row < this.level.map.height; row++) {
        const spot = this.spots.get(this.key(column, row));
        if (spot) near.push(spot);
      }
    }
    return near;
  }

  /** The spot that feet at this point stand on. */
  spotAt(feet: Vector): Spot | undefined {
    return this.spots.get(this.key(this.columnUnder(feet), Math.round(feet.y / TILE_SIZE)));
  }

  /** Feet may hang a little over the end of a ledge. */
  private columnUnder({ x, y }: Vector): number {
    const row = Math.round(y / TILE_SIZE);
    const columns = [x, x - TILE_SIZE / 2, x + TILE_SIZE / 2].map((near) => Math.floor(near / TILE_SIZE));
    return columns.find((column) => this.isFooting(column, row)) ?? Math.floor(x / TILE_SIZE);
  }

  /** Every way on: up so many tiles, across while there is room, and down to whatever lies below. */
  private linkFrom(from: Spot): void {
    const costs = new Map<Spot, number>();
    const highest = this.highestFrom(from);

    for (let rise = 0; rise <= highest && hasHeadroom(this.level, from.column, from.row - rise); rise++) {
      for (const way of [-1, 1]) {
        for (let across = 0; across <= LONGEST_JUMP; across++) {
          const column = from.column + way * across;
          if (
            !hasHeadroom(this.level, column, from.row - rise) ||
            across > this.reach(rise, highest, Infinity)
          )
            break;

          for (const row of this.landings(column, from.row - rise)) {
            if (across > this.reach(rise, highest, row - from.row + rise)) continue;
            const to = this.spot(column, row);
            const cost = this.costOf(from, to, across, rise);
            if (cost < (costs.get(to) ?? Infinity)) costs.set(to, cost);
          }
        }
      }
    }
    if (this.keeps === "spots") return;

    for (const [to, cost] of costs) to.arrivals.push({ from, to, cost });
    this.links += costs.size;
  }

  /** In tiles. */
  private highestFrom({ geyser, springboard }: Spot): number {
    if (geyser) return geyser.height / TILE_SIZE + this.jumpHeight * SHARE.airJump;
    return this.jumpHeight * (springboard ? SHARE.bounce : 1);
  }

  /** The tiles that a sprinting jump covers if it must rise so far, and then may drop so far. */
  private reach(rise: number, highest: number, drop: number): number {
    const spare = Math.min(highest - rise + drop, 2 * this.jumpHeight) / this.jumpHeight;
    return LEDGE_SLACK + (SPRINT_SPEED * this.airTime * (0.5 + 0.5 * Math.sqrt(spare))) / TILE_SIZE;
  }

  /** Long and high jumps cost more than their time, so that the easiest way is taken. */
  private costOf(from: Spot, to: Spot, across: number, rise: number): number {
    const harm = this.things.has("harm", to.column, to.row) ? HARM_COST : 0;
    if (from.ledge === to.ledge) return across === 1 ? TICKS_PER_TILE + harm : Infinity;

    const strain = Math.round(this.level.gravity * (across * across + rise * rise));
    return JUMP_COST + TICKS_PER_TILE * across + strain + harm + (to.springboard ? BOUNCE_COST : 0);
  }

  /** The rows to stand on under a tile, down to the first that is always there. */
  private landings(column: number, fromRow: number): number[] {
    const rows: number[] = [];
    for (let row = Math.max(0, fromRow); row < this.level.map.height; row++) {
      if (this.isFooting(column, row) || this.things.springboards.has(this.key(column, row))) rows.push(row);
      if (isRock(this.level, column, row) || this.things.has("ledge", column, row)) break;
    }
    return rows;
  }

  private spot(column: number, row: number): Spot {
    const known = this.spots.get(this.key(column, row));
    if (known) return known;

    const geyser = this.things.geysers.get(this.key(column, row));
    const springboard = this.isFooting(column, row)
      ? undefined
      : this.things.springboards.get(this.key(column, row));
    const spot: Spot = {
      x: (column + 0.5) * TILE_SIZE,
      y: row * TILE_SIZE,
      column,
      row,
      ledge: springboard ? this.key(column, row) : this.ledgeOf(column, row),
      isTimed: (geyser ?? springboard) !== undefined || this.isRidden(column, row),
      geyser,
      springboard,
      arrivals: [],
      cost: Infinity,
      next: null,
    };
    this.spots.set(this.key(column, row), spot);
    return spot;
  }

  /** A ledge is known by the key of its leftmost tile. */
  private ledgeOf(column: number, row: number): number {
    const known = this.ledges.get(this.key(column, row));
    if (known !== undefined) return known;

    let left = column;
    while (this.isFooting(left - 1, row)) left--;
    for (let tile = left; this.isFooting(tile, row); tile++)
      this.ledges.set(this.key(tile, row), this.key(left, row));
    return this.key(left, row);
  }

  private isFooting(column: number, row: number): boolean {
    if (!hasHeadroom(this.level, column, row)) return false;
    return (
      isRock(this.level, column, row) || this.things.has("fixed", column, row) || this.isRidden(column, row)
    );
  }

  private isRidden(column: number, row: number): boolean {
    return this.keeps !== "fixed links" && this.things.has("moving", column, row);
  }

  private key(column: number, row: number): number {
    return tileKey(this.level, column, row);
  }
}
