// Where the astronaut may be set down without losing another life at once.

import { length, type Vector } from "#engine/physics/vector";
import { type Level, STRETCH, type Thing, type ThingName } from "./level";
import { bottomOf, floorBelow, hasHeadroom, isRock, nearestFreeSpot } from "./terrain";
import { TILE_SIZE } from "./tiles";

type Ground = Pick<Level, "map" | "rock" | "stretches">;

/** What hurts whoever stands still on its tile. */
const HAZARDS: readonly ThingName[] = ["rock", "spikes", "fire", "blaze", "meteor"];

/** The things whose width, at rest, covers an x. */
function thingsAt({ stretches }: Ground, x: number): Thing[] {
  return (stretches[Math.floor(x / STRETCH)] ?? []).filter(
    (thing) => Math.abs(thing.x - x) <= thing.width / 2,
  );
}

/** What awaits an astronaut who is let go at a point: a pit, a hazard, or null for ground that stays. */
export function dangerBelow(ground: Ground, point: Vector): "pit" | ThingName | null {
  const things = thingsAt(ground, point.x);
  const ledges = things.filter(({ name, y }) => name === "ledge" && y >= point.y);
  const floor = Math.min(floorBelow(ground, point), ...ledges.map(({ y }) => y));
  const below = things.filter(({ y }) => y >= point.y && y <= floor);

  if (floor < bottomOf(ground)) return below.find(({ name }) => HAZARDS.includes(name))?.name ?? null;
  return below.find(({ name }) => ["platform", "crumble", "bridge", "ride"].includes(name))?.name ?? "pit";
}

/** The point itself if it is safe. Else the nearest safe ground before it, so that no gap is skipped, or after it. */
export function safeSpot(ground: Ground, point: Vector): Vector {
  const free = nearestFreeSpot(ground, point);
  if (!dangerBelow(ground, free)) return free;
  return nearestSafe(ground, free, -1) ?? nearestSafe(ground, free, 1) ?? free;
}

function nearestSafe(ground: Ground, from: Vector, way: 1 | -1): Vector | undefined {
  let best: Vector | undefined;
  let least = Infinity;

  for (let column = Math.floor(from.x / TILE_SIZE); column >= 0 && column < ground.map.width; column += way) {
    const x = (column + 0.5) * TILE_SIZE;
    if (Math.abs(x - from.x) >= least) break;
    const ledges = thingsAt(ground, x).filter(({ name }) => name === "ledge");

    for (let row = 0; row < ground.map.height; row++) {
      const y = row * TILE_SIZE;
      const isFooting = isRock(ground, column, row) || ledges.some((ledge) => ledge.y === y);
      if (!isFooting || !hasHeadroom(ground, column, row)) continue;

      const gap = length(x - from.x, y - from.y);
      if (gap >= least || dangerBelow(ground, { x, y })) continue;
      best = { x, y };
      least = gap;
    }
  }
  return best;
}
