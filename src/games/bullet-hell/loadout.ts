import type { LoadoutItem } from "#games/presentation";
import { slotsOf } from "./model/player/build";
import { kindOf, rankOf, type Ship } from "./model/player/ship";
import { UPGRADES } from "./model/player/upgrades";

/** The ship, and what fills each of its slots. */
export function loadoutOf(ship: Ship): LoadoutItem[] {
  const fitted = slotsOf(ship).map((name) => {
    const { icon, title } = UPGRADES[name];
    const rank = rankOf(ship, name);
    return { sheet: icon, label: rank > 1 ? `${title}\u00a0×${rank}` : title };
  });
  return [{ sheet: kindOf(ship).sheet, label: kindOf(ship).title }, ...fitted];
}
