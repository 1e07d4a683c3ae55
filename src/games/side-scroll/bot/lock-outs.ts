// Checkpoints that can be lit without a key, and from which there is no way back for it.

import { type Level, tileName } from "../model/level";
import { TILE_SIZE } from "../model/tiles";
import { errandsFor } from "./errands";
import type { NavGraph, Spot } from "./nav-graph";
import { chart, exitOf } from "./route";
import { type Access, findWays, type Ways } from "./ways";

/** A sentence for each. It goes by the autopilot's hopeful map, so it misses a way back that is only just too hard. */
export function* lockOuts(level: Level): Generator<void, string[]> {
  const found: string[] = [];
  if (level.triggers.length === 0) return found;
  const graph = yield* chart(level, level.start);
  const exit = exitOf(graph);

  for (const name of new Set(level.triggers.map(({ text }) => text))) {
    const { ways, access } = yield* without(name, graph);

    for (const post of level.checkpoints) {
      const spot = graph.spotBelow(post);
      if (!spot || !exit || !ways.has(spot) || (yield* errandsFor(graph, spot, exit, access))) continue;
      const place = tileName(level.map, { x: post.x, y: post.y - TILE_SIZE / 2 });
      found.push(`The checkpoint at ${place} can be lit without "${name}", with no way back for it.`);
      break;
    }
  }
  return found;
}

/** How far a player gets who touches every switch and key but those of one name. */
function* without(name: string, graph: NavGraph): Generator<void, { ways: Ways; access: Access }> {
  const names = new Set<string>();
  const access: Access = { names, opened: new Set(), failures: new Map(), isWary: false };

  for (;;) {
    const ways: Ways = graph.origin ? yield* findWays("from", graph.origin, access) : new Map();
    const fresh = graph.level.triggers.filter(
      (trigger) =>
        trigger.text !== name && !names.has(trigger.text) && ways.has(graph.prizes.get(trigger) as Spot),
    );
    if (fresh.length === 0) return { ways, access };
    for (const { text } of fresh) names.add(text);
  }
}
