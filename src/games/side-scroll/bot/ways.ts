// The cheapest ways through the graph, with the doors as they stand at some moment.

import type { Thing } from "../model/level";
import type { Link, Spot } from "./nav-graph";

/** What each failure adds to the cost of jumping between the same two ledges, in ticks. */
const FAILURE_COST = 3000;
const LINKS_PER_YIELD = 600;

/** The failures at jumping from one ledge to another. */
export type Failures = Map<string, number>;

/** What decides whether a link can be used. */
export interface Access {
  /** The names that are on, and the ids of what is open for good. */
  readonly names: ReadonlySet<string>;
  readonly opened: ReadonlySet<string>;
  readonly failures: Failures;
  /** It leaves out every jump that has failed. */
  readonly isWary: boolean;
}

/** About how many ticks a spot's way takes, and the link by which that leaves it or comes to it. */
export interface Way {
  readonly cost: number;
  readonly link?: Link;
}

export type Ways = Map<Spot, Way>;

export function countFailure(failures: Failures, link: Link): void {
  failures.set(nameOf(link), (failures.get(nameOf(link)) ?? 0) + 1);
}

function nameOf({ from, to }: Link): string {
  return `${from.ledge}>${to.ledge}`;
}

export function withName(access: Access, name: string): Access {
  return { ...access, names: new Set(access.names).add(name) };
}

/** Dijkstra's search, outwards from a spot or back from it. Costs are whole, so its queue is a bucket for each. */
export function* findWays(direction: "from" | "to", end: Spot, access: Access): Generator<void, Ways> {
  const ways: Ways = new Map([[end, { cost: 0 }]]);
  const buckets = new Map<number, Spot[]>([[0, [end]]]);
  let looked = 0;

  for (let cost = 0; buckets.size > 0; cost++) {
    for (const spot of buckets.get(cost) ?? []) {
      if (ways.get(spot)?.cost !== cost) continue;

      for (const link of direction === "to" ? spot.arrivals : spot.departures) {
        const next = direction === "to" ? link.from : link.to;
        const known = ways.get(next)?.cost ?? Infinity;
        if (++looked % LINKS_PER_YIELD === 0) yield;
        const total = cost + link.cost < known ? cost + priceOf(link, access) : Infinity;
        if (total >= known) continue;

        ways.set(next, { cost: total, link });
        if (!buckets.get(total)?.push(next)) buckets.set(total, [next]);
      }
    }
    buckets.delete(cost);
  }
  return ways;
}

function priceOf(link: Link, access: Access): number {
  const { failures, isWary } = access;
  if (link.barriers.some((barrier) => barrier.name === "door" && !isOpenIn(access, barrier))) return Infinity;
  if (link.to.support && !holds(link.to.support, access)) return Infinity;

  const count = failures.size > 0 ? (failures.get(nameOf(link)) ?? 0) : 0;
  return isWary && count > 0 ? Infinity : link.cost + FAILURE_COST * count;
}

function isOpenIn({ names, opened }: Access, barrier: Thing): boolean {
  return opened.has(barrier.id) || names.has(barrier.text);
}

function holds(support: Thing, access: Access): boolean {
  const isLid = support.name === "door" || support.name === "block";
  return isLid ? !isOpenIn(access, support) : access.names.has(support.text);
}
