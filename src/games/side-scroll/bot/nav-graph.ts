// The autopilot's reading of the map: every place to stand, and the jumps that look possible between them.
// It is optimistic about jumps. The planner tries each for real, and one that fails costs more next time.

import type { Vector } from "#engine/physics/vector";
import type { Level, Thing } from "../model/level";
import { hasHeadroom, isRock } from "../model/terrain";
import { TILE_SIZE } from "../model/tiles";
import { reachFrom } from "./reach";
import { type ThingMap, thingMapOf, tileKey } from "./thing-map";

/** A tile to stand on, or to pass through. (x, y) is the middle of its top, and `row` counts from the top of the map. */
export interface Spot extends Vector {
  readonly column: number;
  readonly row: number;
  /** The unbroken run of spots that it is part of. */
  readonly ledge: number;
  /** One can come to rest here. */
  readonly isFooting: boolean;
  /** Passed by a platform, or the mouth of a geyser: it is only of use at times. */
  readonly isTimed: boolean;
  readonly launcher?: Thing;
  /** The squid whose head this is: no place to stand, but one to bounce off. */
  readonly springboard?: Thing;
  /** The key or relic that hangs here in the air. No link leads on from it. */
  readonly prize?: Thing;
  /** What it is the top of, if that comes and goes: a bridge, a platform with a name, a hatch or a block. */
  readonly support?: Thing;
  readonly arrivals: Link[];
  readonly departures: Link[];
}

export interface Link {
  readonly from: Spot;
  readonly to: Spot;
  readonly cost: number;
  /** The y that the feet must rise to on the way. */
  readonly peak: number;
  /** The doors and blocks on the way. */
  readonly barriers: readonly Thing[];
}

const TICKS_PER_TILE = 8;
const JUMP_COST = 14;
/** A bounce is a last resort: it can be tried only once in a life. */
const BOUNCE_COST = 2000;
/** A ride is hard to catch anywhere but where it waits. */
const HAILING_COST = 600;
const HARM_COST = 30;
const BLOCK_COST = 20;
/** Bounds the memory of a graph. A level of the usual kind needs a fraction of it. */
const MOST_LINKS = 500_000;
const NO_BARRIERS: readonly Thing[] = [];

export function isWalk({ from, to }: Link): boolean {
  return from.ledge === to.ledge;
}

/** Every door counts as open here. A route leaves out the links that are shut at the time. */
export class NavGraph {
  readonly spots = new Map<number, Spot>();
  /** Where each key, switch and relic is touched. */
  readonly prizes = new Map<Thing, Spot>();
  /** Where the survey began. */
  origin: Spot | undefined;
  /** The survey stopped at `MOST_LINKS`, so the graph ends before the level does. */
  isPartial = false;
  private links = 0;
  private readonly things: ThingMap;
  private readonly ledges = new Map<number, number>();

  /** One of "fixed links" leaves out moving platforms. */
  constructor(
    readonly level: Level,
    private readonly keeps: "links" | "fixed links" = "links",
  ) {
    this.things = thingMapOf(level);
  }

  /** Adds all that can be reached from a point. It yields after each small piece of the work. */
  *survey(from: Vector): Generator<void> {
    yield* this.things.fill();
    const { column, row } = this.tileBelow(from);
    if (row < this.level.map.height) this.origin = this.spot(column, row);

    // A map's iterator also visits the spots that are added on the way.
    for (const spot of this.spots.values()) {
      this.isPartial = this.links > MOST_LINKS;
      if (this.isPartial) return;
      this.linkFrom(spot);
      yield;
    }
  }

  /** The spot that feet at this point stand on. */
  spotAt(feet: Vector): Spot | undefined {
    return this.spots.get(this.key(this.columnUnder(feet), Math.round(feet.y / TILE_SIZE)));
  }

  /** The spot that feet at this point stand on, or would fall to. */
  spotBelow(feet: Vector): Spot | undefined {
    const { column, row } = this.tileBelow(feet);
    return this.spots.get(this.key(column, row));
  }

  private tileBelow(feet: Vector): { column: number; row: number } {
    const column = this.columnUnder(feet);
    let row = Math.max(0, Math.round(feet.y / TILE_SIZE));
    while (row < this.level.map.height && !this.isFooting(column, row)) row++;
    return { column, row };
  }

  /** Feet may hang a little over the end of a ledge. */
  private columnUnder({ x, y }: Vector): number {
    const row = Math.round(y / TILE_SIZE);
    const columns = [x, x - TILE_SIZE / 2, x + TILE_SIZE / 2].map((near) => Math.floor(near / TILE_SIZE));
    return columns.find((column) => this.isFooting(column, row)) ?? Math.floor(x / TILE_SIZE);
  }

  /** Every way on: up so many tiles, across while there is room, and down to whatever lies below. */
  private linkFrom(from: Spot): void {
    const reach = reachFrom(from, this.level, this.things.winds);
    const found = new Map<Spot, Link[]>();
    let climbed = NO_BARRIERS;

    for (
      let rise = 0;
      rise <= reach.highest && hasHeadroom(this.level, from.column, from.row - rise);
      rise++
    ) {
      const top = from.row - rise;
      climbed = this.withBarriers(climbed, from.column, top);

      for (const way of [-1, 1]) {
        const farthest = Math.min(reach.longest, reach.across(way, rise, Infinity));
        let crossed = climbed;

        for (
          let across = 0;
          across <= farthest && hasHeadroom(this.level, from.column + way * across, top);
          across++
        ) {
          crossed = this.withBarriers(crossed, from.column + way * across, top);
          this.fall(from.column + way * across, top, crossed, (row, barriers, spotOf) => {
            if (across > reach.across(way, rise, row - top)) return;
            const to = spotOf();
            const cost = this.costOf(from, to, across, rise) + BLOCK_COST * barriers.length;
            if (cost < Infinity) keepBest(found, { from, to, cost, peak: top * TILE_SIZE, barriers });
          });
        }
      }
    }

    for (const link of [...found.values()].flat()) {
      link.to.arrivals.push(link);
      from.departures.push(link);
    }
    this.links += from.departures.length;
  }

  /** Visits what lies under a tile, down to the first footing that is always there. */
  private fall(
    column: number,
    top: number,
    passed: readonly Thing[],
    visit: (row: number, barriers: readonly Thing[], spotOf: () => Spot) => void,
  ): void {
    const { things, level } = this;
    let barriers = passed;

    for (let row = Math.max(0, top); row < level.map.height; row++) {
      const key = this.key(column, row);
      const launcher = things.launchers.get(key);
      barriers = this.withBarriers(barriers, column, row);

      for (const prize of things.prizes.get(key) ?? NO_BARRIERS)
        visit(row, barriers, () => this.prizeSpot(prize));
      if (this.isFooting(column, row) || things.springboards.has(key) || launcher)
        visit(row, barriers, () => this.spot(column, row));
      if (isRock(level, column, row) || things.has("ledge", column, row) || launcher?.name === "updraft")
        return;
    }
  }

  /** Adds those that a body standing on a tile is in. */
  private withBarriers(known: readonly Thing[], column: number, row: number): readonly Thing[] {
    const { barriers } = this.things;
    let all = known;
    for (let up = 1; up <= 2 && barriers.size > 0; up++) {
      const barrier = barriers.get(this.key(column, row - up));
      if (barrier && !all.includes(barrier)) all = [...all, barrier];
    }
    return all;
  }

  /** Long and high jumps cost more than their time, so that the easiest way is taken. */
  private costOf(from: Spot, to: Spot, across: number, rise: number): number {
    const has = (what: "harm" | "ride" | "station", { column, row }: Spot): boolean =>
      this.things.has(what, column, row);
    const harm = has("harm", to) ? HARM_COST : 0;
    if (from.ledge === to.ledge) return across === 1 ? TICKS_PER_TILE + harm : Infinity;
    if (from.launcher && from.launcher === to.launcher) return Infinity;

    const hails = has("ride", to) && !has("ride", from) && !has("station", to);
    const strain = Math.round(
      this.level.gravity *
        (across * across + rise * rise) *
        (from.launcher && from.launcher.name !== "geyser" ? 0.2 : 1),
    );
    return (
      JUMP_COST +
      TICKS_PER_TILE * across +
      strain +
      harm +
      (to.springboard ? BOUNCE_COST : 0) +
      (hails ? HAILING_COST : 0)
    );
  }

  /** One that stands on a footing is walked to. */
  private prizeSpot(prize: Thing): Spot {
    const { x, y } = prize;
    const [column, row] = [Math.floor(x / TILE_SIZE), y / TILE_SIZE];
    const isStanding = this.isFooting(column, row) && !this.isRidden(column, row);
    const spot =
      this.prizes.get(prize) ??
      (isStanding
        ? this.spot(column, row)
        : {
            x,
            y,
            column,
            row,
            ledge: -this.key(column, row),
            isFooting: false,
            isTimed: false,
            prize,
            arrivals: [],
            departures: [],
          });
    this.prizes.set(prize, spot);
    return spot;
  }

  private spot(column: number, row: number): Spot {
    const key = this.key(column, row);
    const known = this.spots.get(key);
    if (known) return known;

    const launcher = this.things.launchers.get(key);
    const isGround = this.isFooting(column, row);
    const springboard = isGround ? undefined : this.things.springboards.get(key);
    const spot: Spot = {
      x: (column + 0.5) * TILE_SIZE,
      y: row * TILE_SIZE,
      column,
      row,
      ledge: isGround ? this.ledgeOf(column, row) : key,
      isFooting: isGround && launcher?.name !== "spring" && launcher?.name !== "updraft",
      isTimed: launcher?.name === "geyser" || springboard !== undefined || this.isRidden(column, row),
      launcher,
      springboard,
      support: this.supportOf(column, row),
      arrivals: [],
      departures: [],
    };
    this.spots.set(key, spot);
    return spot;
  }

  /** A ledge is known by the key of its leftmost tile. What comes and goes is a ledge of its own. */
  private ledgeOf(column: number, row: number): number {
    const known = this.ledges.get(this.key(column, row));
    if (known !== undefined) return known;

    const support = this.supportOf(column, row);
    const isPart = (tile: number): boolean =>
      this.isFooting(tile, row) && this.supportOf(tile, row) === support;
    let left = column;
    while (isPart(left - 1)) left--;
    for (let tile = left; isPart(tile); tile++) this.ledges.set(this.key(tile, row), this.key(left, row));
    return this.key(left, row);
  }

  private supportOf(column: number, row: number): Thing | undefined {
    if (isRock(this.level, column, row) || this.things.has("ledge", column, row)) return undefined;
    return this.things.switched.get(this.key(column, row)) ?? this.lidAt(column, row);
  }

  /** The door or block whose top is at a tile. */
  private lidAt(column: number, row: number): Thing | undefined {
    const barrier = this.things.barriers.get(this.key(column, row));
    return barrier && barrier.y - barrier.height === row * TILE_SIZE ? barrier : undefined;
  }

  private isFooting(column: number, row: number): boolean {
    const isFloor =
      isRock(this.level, column, row) ||
      this.things.has("fixed", column, row) ||
      this.isRidden(column, row) ||
      this.lidAt(column, row) !== undefined;
    return isFloor && hasHeadroom(this.level, column, row);
  }

  private isRidden(column: number, row: number): boolean {
    return this.keeps !== "fixed links" && this.things.has("moving", column, row);
  }

  private key(column: number, row: number): number {
    return tileKey(this.level, column, row);
  }
}

/** Of the links to one spot, it keeps each that no other beats in both its cost and its barriers. */
function keepBest(found: Map<Spot, Link[]>, link: Link): void {
  const beats = (a: Link, b: Link): boolean =>
    a.cost <= b.cost && a.barriers.every((barrier) => b.barriers.includes(barrier));
  const known = found.get(link.to) ?? [];
  if (!known.some((other) => beats(other, link)))
    found.set(link.to, [...known.filter((other) => !beats(link, other)), link]);
}
