import { nearestTo } from "#engine/model/least-by";
import { distance, type Vector } from "#engine/physics/vector";
import { RUN_SPEED } from "../model/astronaut/movement";
import type { Level, Thing } from "../model/level";
import type { Run } from "../model/run";
import { isOn } from "../model/signals";
import { errandsFor, footingAfter } from "./errands";
import { isWalk, type Link, NavGraph, type Spot } from "./nav-graph";
import { type Access, findWays, type Ways, withName } from "./ways";

/** The way to one switch, key or relic, or with no errand, to the exit. */
export interface Leg {
  readonly errand?: Thing;
  readonly ways: Ways;
}

/** It looks two legs ahead, so that it knows where to turn the moment that the first is done. */
export interface Route {
  readonly graph: NavGraph;
  readonly legs: readonly Leg[];
}

/** What is still to do after a leg counts as so many ticks: more than any one leg takes. */
const LEG_COST = 100_000;

/** It yields after each small piece of the work, as do the other searches. */
export function* chart(level: Level, from: Vector): Generator<void, NavGraph> {
  const graph = new NavGraph(level);
  yield* graph.survey(from);
  if (!graph.isPartial) return graph;

  // Where moving platforms are too many to map, the way without them may lead farther.
  const fixed = new NavGraph(level, "fixed links");
  yield* fixed.survey(from);
  const gap = (of: NavGraph): number => distance(exitOf(of) ?? from, level.exit);
  return gap(fixed) <= gap(graph) ? fixed : graph;
}

/** Of some spots, the nearest to the exit. */
export function exitOf({ level, spots }: NavGraph, among: Iterable<Spot> = spots.values()): Spot | undefined {
  return nearestTo(
    level.exit,
    [...among].filter(({ isFooting }) => isFooting),
  );
}

/** By way of the first of the relics that can be got to. If the exit cannot, it leads as near to that as it can. */
export function* findRoute(
  graph: NavGraph,
  from: Spot | undefined,
  access: Access,
  relics: readonly Thing[],
): Generator<void, Route> {
  const legs: Leg[] = [];
  let [start, now] = [from, access];

  while (start && legs.length < 2) {
    const left = relics.filter((relic) => relic !== legs[0]?.errand);
    const { errand, goal } = yield* nextStop(graph, start, now, left);
    const ways: Ways = yield* findWays("to", goal, now);
    legs.push({ errand, ways });
    if (!errand) break;

    start = footingAfter(goal, linksFrom({ ways }, start, Infinity).at(-1)?.from);
    now = errand.text ? withName(now, errand.text) : now;
  }
  return { graph, legs };
}

function* nextStop(
  graph: NavGraph,
  from: Spot,
  access: Access,
  relics: readonly Thing[],
): Generator<void, { errand?: Thing; goal: Spot }> {
  // A gap that it has failed to jump may have a bridge.
  const moods = access.failures.size > 0 && graph.level.triggers.length > 0 ? [true, false] : [false];

  for (const relic of [...relics, undefined]) {
    const goal = relic ? graph.prizes.get(relic) : exitOf(graph);
    for (const isWary of goal ? moods : []) {
      const errands = yield* errandsFor(graph, from, goal as Spot, { ...access, isWary });
      const errand = errands?.[0] ?? relic;
      if (errands) return { errand, goal: (errand ? graph.prizes.get(errand) : goal) as Spot };
    }
  }
  return { goal: exitOf(graph, (yield* findWays("from", from, access)).keys()) ?? from };
}

export function isDone(errand: Thing, run: Run): boolean {
  return errand.name === "relic" ? run.paid.has(errand.id) : isOn(run, errand.text);
}

/** The first that is not done. */
export function legOf({ legs }: Route, run: Run): Leg | undefined {
  return legs.find(({ errand }) => !errand || !isDone(errand, run));
}

/** The cost from feet that stand anywhere on a spot. Infinite off the graph. */
export function costOf(route: Route, run: Run): number {
  const { graph, legs } = route;
  const feet = run.astronaut;
  const spot = graph.spotAt(feet);
  const leg = legOf(route, run);
  if (!spot) return Infinity;
  if (!leg) return legs.length > 0 ? -LEG_COST : Infinity;

  const { cost = Infinity, link } = leg.ways.get(spot) ?? {};
  const rest = cost + LEG_COST * (legs.length - 1 - legs.indexOf(leg));
  if (!link) return rest + Math.abs(spot.x - feet.x) / RUN_SPEED;

  // Leaning out over a drop is no progress.
  const progress = Math.sign(link.to.x - spot.x) * (feet.x - spot.x);
  return rest - (isWalk(link) ? progress : Math.min(0, progress)) / RUN_SPEED;
}

/** The next steps of a leg from a spot. */
export function linksFrom(leg: Leg | undefined, spot: Spot | undefined, most: number): Link[] {
  const links: Link[] = [];
  for (
    let link = spot && leg?.ways.get(spot)?.link;
    link && links.length < most;
    link = leg?.ways.get(link.to)?.link
  )
    links.push(link);
  return links;
}
