import type { LoadoutItem } from "#games/presentation";
import { slotsOf } from "./model/player/build";
import { kindOf, rankOf, type Ship } from "./model/player/ship";
import { UPGRADES, type UpgradeName } from "./model/player/upgrades";

/** The ship, and what fills each of its slots. */
export function loadoutOf(ship: Ship): LoadoutItem[] {
  const fitted = slotsOf(ship).map((name) => ({ sheet: UPGRADES[name].icon, label: labelOf(ship, name) }));
  return [{ sheet: kindOf(ship).sheet, label: kindOf(ship).title }, ...fitted];
}

export function labelOf(ship: Ship, name: UpgradeName): string {
  const { title } = UPGRADES[name];
  const rank = rankOf(ship, name);
  return rank > 1 ? `${title}\u00a0×${rank}` : title;
}
