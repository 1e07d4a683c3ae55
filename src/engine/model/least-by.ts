import { distance, type Vector } from "../physics/vector";

/** The first of the items that measure least. There must be at least one. */
export function leastBy<Item>(items: readonly Item[], measure: (item: Item) => number): Item {
  let best = items[0] as Item;
  let least = Number.POSITIVE_INFINITY;

  for (const item of items) {
    const size = measure(item);
    if (size >= least) continue;
    best = item;
    least = size;
  }
  return best;
}

/** The first of the nearest, if there is any. */
export function nearestTo<Item extends Vector>(point: Vector, items: readonly Item[]): Item | undefined {
  return leastBy(items, (item) => distance(item, point));
}
