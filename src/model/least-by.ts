/** The first of the items that measure least. There must be at least one. */
export function leastBy<Item>(items: readonly Item[], measure: (item: Item) => number): Item {
  const measures = items.map(measure);
  return items[measures.indexOf(Math.min(...measures))] as Item;
}
