import { nearestTo } from "#engine/model/least-by";
import { distance, type Vector } from "#engine/physics/vector";
import { RUN_SPEED } from "../model/astronaut/movement";
import type { Level } from "../model/level";
import { isWalk, type Link, NavGraph, type Spot } from "./nav-graph";

/** What each failure adds to the cost of jumping between the same two ledges, in ticks. */
const FAILURE_COST = 3000;

/** The failures at jumping from one ledge to another. */
export type Failures = Map<string, number>;

export function countFailure(failures: Failures, link: Link): void {
  failures.set(nameOf(link), (failures.get(nameOf(link)) ?? 0) + 1);
}

function nameOf({ from, to }: Link): string {
  return `${from.ledge}>${to.ledge}`;
}

/**
 * Builds the graph from a point, and gives each spot the cost of the way from there to the exit, or to the
 * nearest that one can get to it. It yields after each small piece of the work.
 */
export function* findRoute(level: Level, from: Vector, failures: Failures): Generator<void, NavGraph> {
  let graph = new NavGraph(level);
  yield* graph.survey(from);

  // Where moving platforms are too many to map, the way without them may lead farther.
  if (graph.isPartial) {
    const fixed = new NavGraph(level, "fixed links");
    yield* fixed.survey(from);
    const gap = (of: NavGraph): number => distance(goalOf(of, level) ?? from, level.exit);
    if (gap(fixed) <= gap(graph)) graph = fixed;
  }

  const goal = goalOf(graph, level);
  if (goal) yield* spreadCosts(goal, failures);
  return graph;
}

function goalOf({ spots }: NavGraph, { exit }: Level): Spot | undefined {
  return nearestTo(
    exit,
    [...spots.values()].filter(({ springboard }) => !springboard),
  );
}

/** Dijkstra's search. Costs are whole numbers, so its queue is a bucket for each. */
function* spreadCosts(goal: Spot, failures: Failures): Generator<void> {
  const buckets = new Map<number, Spot[]>([[0, [goal]]]);
  goal.cost = 0;

  for (let cost = 0; buckets.size > 0; cost++) {
    for (const spot of buckets.get(cost) ?? []) {
      if (spot.cost < cost) continue;

      for (const link of spot.arrivals) {
        const total =
          cost + link.cost + (failures.size > 0 ? FAILURE_COST * (failures.get(nameOf(link)) ?? 0) : 0);
        if (total >= link.from.cost) continue;

        link.from.cost = total;
        link.from.next = link;
        if (!buckets.get(total)?.push(link.from)) buckets.set(total, [link.from]);
      }
      yield;
    }
    buckets.delete(cost);
  }
}

/** The cost from feet that stand anywhere on a spot. Infinite off the graph. */
export function costFrom(graph: NavGraph, feet: Vector): number {
  const spot = graph.spotAt(feet);
  if (!spot) return Infinity;
  if (!spot.next) return spot.cost + Math.abs(spot.x - feet.x) / RUN_SPEED;

  // Leaning out over a drop is no progress.
  const progress = Math.sign(spot.next.to.x - spot.x) * (feet.x - spot.x);
  return spot.cost - (isWalk(spot.next) ? progress : Math.min(0, progress)) / RUN_SPEED;
}

/** The next steps of the way from a spot. */
export function linksFrom(spot: Spot | undefined, most: number): Link[] {
  const links: Link[] = [];
  for (let link = spot?.next; link && links.length < most; link = link.to.next) links.push(link);
  return links;
}
