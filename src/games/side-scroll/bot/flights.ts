// The manoeuvres that pass through something on their way: a launcher, or a prize that hangs in the air.

import { nearestFirst, type Vector } from "#engine/physics/vector";
import type { Run } from "../model/run";
import { type Launch, type Manoeuvre, towards } from "./manoeuvre";
import type { Link, NavGraph, Spot } from "./nav-graph";
import { isDone } from "./route";

type Target = Manoeuvre["target"];

/** After a prize, it tries to land on so many of the nearest ledges. */
const LEDGES_TRIED = 3;
const landingsKnown: WeakMap<Spot, Spot[]> = new WeakMap();

/** From a footing to the next, however many launchers lie between. */
export interface Flight {
  readonly via: readonly Launch[];
  readonly last: Link;
}

/** `links` begins with a jump. A jetpack on the ground is taken on foot, and flown like any jump. */
export function flightOf(links: readonly Link[]): Flight | undefined {
  const end = links.findIndex(({ to }) => to.isFooting || !to.launcher);
  const flown = end < 0 ? links : links.slice(0, end + 1);
  const last = flown.at(-1);
  const via = flown.flatMap(({ from, peak }): Launch[] => {
    const { launcher } = from;
    const isOnFoot = launcher?.name === "jetpack" && from.isFooting;
    return launcher && !isOnFoot ? [{ at: { x: launcher.x, y: from.y }, launcher, peak }] : [];
  });
  return last && { via, last };
}

export function launches(via: readonly Launch[], target: Target, leapsFirst = false): Manoeuvre[] {
  const styles: Omit<Manoeuvre, "target">[] = [
    { jump: "full", risesFirst: true },
    { jump: "full" },
    { jump: "double", risesFirst: true, sprints: true },
  ];
  if (via[0]?.launcher.name !== "geyser")
    styles.push({ jump: "full", sprints: true }, { jump: "double", sprints: true });
  return styles.map((style) => ({ ...style, via, target, leapsFirst }));
}

/** For a spot that holds a prize: to it, and once that is taken, to each likely landing. */
export function targetsFor(spot: Spot, graph: NavGraph, { astronaut }: Run): Target[] {
  const { prize } = spot;
  if (!prize) return [towards(spot)];

  const landings: Vector[] = [{ x: astronaut.footingX, y: astronaut.footingY }, ...landingsNear(spot, graph)];
  return landings.map((landing) => (run: Run): Vector => {
    if (!isDone(prize, run)) return prize;
    return run.actors.find(({ thing, mode }) => thing.name === "ride" && mode === "moving") ?? landing;
  });
}

function landingsNear(spot: Spot, { spots }: NavGraph): Spot[] {
  const known = landingsKnown.get(spot);
  if (known) return known;

  const byLedge = new Map<number, Spot>();
  for (const near of [...spots.values()].filter(({ isFooting }) => isFooting).sort(nearestFirst(spot))) {
    if (byLedge.size < LEDGES_TRIED && !byLedge.has(near.ledge)) byLedge.set(near.ledge, near);
  }
  landingsKnown.set(spot, [...byLedge.values()]);
  return [...byLedge.values()];
}
