// Which switches and keys must be touched on the way to a spot, and in what order.

import type { Thing } from "../model/level";
import type { NavGraph, Spot } from "./nav-graph";
import { type Access, findWays, type Way, withName } from "./ways";

/** Bounds the search: the most orders that it looks into. */
const MOST_TRIES = 80;

/** Undefined if no order leads there. */
export function* errandsFor(
  graph: NavGraph,
  from: Spot,
  goal: Spot,
  access: Access,
): Generator<void, Thing[] | undefined> {
  let errands = yield* search(graph, from, goal, access, new Set());

  // The search touches whatever is nearest, needed or not.
  for (const spare of errands?.toReversed() ?? []) {
    const without: Thing[] = errands?.filter((errand) => errand !== spare) ?? [];
    if (yield* leadsTo(graph, from, goal, access, without)) errands = without;
  }
  return errands;
}

/** Depth first, since a drop on the way to one key may cut off another. */
function* search(
  graph: NavGraph,
  from: Spot,
  goal: Spot,
  access: Access,
  tried: Set<string>,
): Generator<void, Thing[] | undefined> {
  const state = [from.ledge, ...[...access.names].sort()].join();
  if (tried.has(state) || tried.size >= MOST_TRIES) return undefined;
  tried.add(state);

  const ways = yield* findWays("from", from, access);
  if (ways.has(goal)) return [];

  const wayTo = (trigger: Thing): Way | undefined => ways.get(graph.prizes.get(trigger) as Spot);
  const useful = graph.level.triggers.filter((trigger) => !access.names.has(trigger.text) && wayTo(trigger));
  // A timer is started last, so that it has not run out by the time it is needed.
  useful.sort(
    (a, b) => Math.sign(a.period) - Math.sign(b.period) || (wayTo(a)?.cost ?? 0) - (wayTo(b)?.cost ?? 0),
  );

  for (const trigger of useful) {
    const after = footingAfter(graph.prizes.get(trigger) as Spot, wayTo(trigger)?.link?.from);
    const rest = yield* search(graph, after, goal, withName(access, trigger.text), tried);
    if (rest) return [trigger, ...rest];
  }
  return undefined;
}

function* leadsTo(
  graph: NavGraph,
  from: Spot,
  goal: Spot,
  access: Access,
  [first, ...rest]: readonly Thing[],
): Generator<void, boolean> {
  const ways = yield* findWays("from", from, access);
  if (!first) return ways.has(goal);

  const spot = graph.prizes.get(first) as Spot;
  const way = ways.get(spot);
  return (
    way !== undefined &&
    (yield* leadsTo(graph, footingAfter(spot, way.link?.from), goal, withName(access, first.text), rest))
  );
}

/** After a prize in the air, it supposes that it lands where it took off. */
export function footingAfter(spot: Spot, takeOff: Spot | undefined): Spot {
  return spot.prize ? (takeOff ?? spot) : spot;
}
