// Which relics can be had. Each is proved by a whole game in which the autopilot takes it and gets out alive.

import type { RelicReach } from "#engine/bot/examiner";
import { GameplayModel } from "#engine/model/gameplay-model";
import { seconds } from "#engine/model/units";
import type { Vector } from "#engine/physics/vector";
import { type Level, type Thing, tileName } from "../model/level";
import { sideScrollMode } from "../model/mode";
import type { Run } from "../model/run";
import { TILE_SIZE } from "../model/tiles";
import type { NavGraph, Spot } from "./nav-graph";
import { Navigator } from "./navigator";
import { sideScrollPilot } from "./pilot";
import { chart } from "./route";
import { findWays } from "./ways";

const LIVES = 5;
const LONGEST_TOUR: number = seconds(8 * 60);
const TICKS_PER_POINT = 3;
const TICKS_PER_YIELD = 30;
/** Of those that a tour of all misses, so many get a tour of their own. */
const MOST_RETRIES = 5;

/** `run` is a game that has ended. Unless it was won, nothing can be proved. */
export function* reachRelics(run: Run): Generator<void, RelicReach[]> {
  const { level } = run;
  if (run.levelsCleared === 0 || level.relics.length === 0) return [];

  const ways = new Map<Thing, RelicReach["route"]>();
  const isProved = (relic: Thing): boolean =>
    ways.has(relic) || (run.livesLost === 0 && run.paid.has(relic.id));
  const wanted = (yield* inOrder(level)).filter((relic) => !isProved(relic));
  const tours = [wanted, ...(wanted.length > 1 ? wanted.map((relic) => [relic]) : [])];

  let tried = 0;
  for (const relics of tours) {
    if (relics.every(isProved) || tried++ > MOST_RETRIES) continue;
    const { taken, route } = yield* tour(run, relics);
    for (const relic of taken) if (!ways.has(relic)) ways.set(relic, route);
  }

  return level.relics.map((relic) => {
    const { x, y } = relic;
    return {
      x,
      y,
      place: tileName(level.map, { x, y: y - TILE_SIZE / 2 }),
      isReachable: isProved(relic),
      route: ways.get(relic),
    };
  });
}

/** Those that its map leads to with every door open, the nearest to the start first. */
function* inOrder(level: Level): Generator<void, Thing[]> {
  const graph: NavGraph = yield* chart(level, level.start);
  if (!graph.origin) return [];

  const names = new Set(level.triggers.map(({ text }) => text));
  const ways = yield* findWays("from", graph.origin, {
    names,
    opened: new Set(),
    failures: new Map(),
    isWary: false,
  });
  const costOf = (relic: Thing): number =>
    ways.get(graph.prizes.get(relic) as Spot)?.cost ?? Number.MAX_VALUE;
  return level.relics
    .filter((relic) => graph.isPartial || graph.prizes.has(relic))
    .sort((a, b) => costOf(a) - costOf(b));
}

/** A relic counts if it is carried to the next checkpoint or the exit, so none is proved by dying for it. */
function* tour(
  { setup, levels, level }: Run,
  relics: readonly Thing[],
): Generator<void, { taken: Thing[]; route: Vector[] }> {
  const model = new GameplayModel(sideScrollMode, setup, levels);
  const navigator = new Navigator(level, relics);
  const { state } = model;
  const route: Vector[] = [];
  const held = (): Thing[] => level.relics.filter(({ id }) => state.paid.has(id));
  let banked: Thing[] = [];

  model.pilots.push(sideScrollPilot(0, undefined, () => navigator));
  model.history.canReplay = false;
  state.lives = LIVES;

  while (state.levelsCleared === 0) {
    const isStuck = navigator.isAtDeadEnd || (navigator.hasGivenUp && !state.serpent);
    if (isStuck || navigator.wanted.length === 0 || state.livesLost >= LIVES || state.tick > LONGEST_TOUR)
      return { taken: [], route };

    for (const { type } of model.step()) {
      if (type === "checkpoint") banked = held();
      if (type === "life-lost")
        for (const relic of held()) if (!banked.includes(relic)) state.paid.delete(relic.id);
    }
    if (state.tick % TICKS_PER_POINT === 0) route.push(model.getStatus().player);
    if (state.tick % TICKS_PER_YIELD === 0) yield;
  }
  return { taken: held(), route };
}
