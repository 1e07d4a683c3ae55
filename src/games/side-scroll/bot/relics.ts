// Which relics can be had: those that the autopilot took, and those that a jump, played out for real, takes
// from some footing that its map of the level leads to.

import type { RelicReach } from "#engine/bot/examiner";
import { nearestFirst } from "#engine/physics/vector";
import { createAstronaut } from "../model/astronaut/astronaut";
import { type Thing, tileName } from "../model/level";
import { place } from "../model/level-state";
import type { Run } from "../model/run";
import type { Actor } from "../model/things/actor";
import { TILE_SIZE } from "../model/tiles";
import { copyOf } from "./look-ahead";
import { type Manoeuvre, perform, towards } from "./manoeuvre";
import { NavGraph, type Spot } from "./nav-graph";
import { jumpsTo, rides } from "./tactics";

/** The footings tried for each relic: so many, from within so many columns, and so many from any one ledge. */
const TRIED = { spots: 30, columns: 16, ofOneLedge: 6 } as const;
const PIECES_PER_YIELD = 200;

export function* reachRelics(run: Run): Generator<void, RelicReach[]> {
  const { level, paid } = run;
  const found: RelicReach[] = [];
  let graph: NavGraph | undefined;

  for (const relic of level.relics) {
    if (!paid.has(relic.id)) graph ??= yield* surveyed(run);
    const isReachable = paid.has(relic.id) || (yield* isInReach(relic, graph as NavGraph, run));
    const { x, y } = relic;
    found.push({ x, y, place: tileName(level.map, { x, y: y - TILE_SIZE / 2 }), isReachable });
  }
  return found;
}

function* surveyed({ level }: Run): Generator<void, NavGraph> {
  const graph = new NavGraph(level, "spots");
  let pieces = 0;
  for (const _ of graph.survey(level.start)) if (++pieces % PIECES_PER_YIELD === 0) yield;
  return graph;
}

function* isInReach(relic: Thing, graph: NavGraph, run: Run): Generator<void, boolean> {
  const target = towards(relic);

  for (const spot of footingsNear(relic, graph)) {
    const standing = standingOn(spot, relic, run);
    const ways: Manoeuvre[] = [
      ...(spot.geyser ? rides(spot.geyser, target) : []),
      { target },
      ...jumpsTo(target),
    ];

    for (const manoeuvre of ways) {
      const copy = { ...copyOf(standing), paid: new Set<string>(), gone: new Set<string>() };
      perform(copy, manoeuvre);
      if (copy.paid.has(relic.id)) return true;
    }
    yield;
  }
  return false;
}

function footingsNear(relic: Thing, graph: NavGraph): Spot[] {
  const counts = new Map<number, number>();
  const isWanted = ({ ledge, geyser }: Spot): boolean => {
    counts.set(ledge, (counts.get(ledge) ?? 0) + 1);
    return geyser !== undefined || (counts.get(ledge) ?? 0) <= TRIED.ofOneLedge;
  };
  const near = graph.spotsAround(Math.floor(relic.x / TILE_SIZE), TRIED.columns);
  return near.sort(nearestFirst(relic)).filter(isWanted).slice(0, TRIED.spots);
}

/** A game with nothing to fear, in which a ledge stands in for whatever carries the astronaut to the spot. */
function standingOn(spot: Spot, relic: Thing, run: Run): Run {
  const exit = { ...run.level.exit, y: -Infinity };
  const game: Run = {
    ...copyOf(run),
    level: { ...run.level, exit, serpentSpeed: 0, arena: null },
    phase: "play",
    astronaut: createAstronaut(spot),
    paid: new Set(),
    gone: new Set(),
  };
  place(game, spot);

  game.actors = game.actors.filter(
    ({ thing }) => thing === relic || thing.name === "geyser" || thing.name === "ledge",
  );
  const { x, y } = spot;
  const prize = game.actors.find(({ thing }) => thing === relic) as Actor;
  game.actors.push({ ...prize, x, y, thing: { ...relic, x, y, name: "ledge", width: TILE_SIZE } });
  game.astronaut.isGrounded = true;
  return game;
}
