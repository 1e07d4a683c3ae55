import "./loadout.css";
import type { Atlas } from "#engine/render/atlas";
import type { Paint } from "#engine/render/painter";
import type { Match } from "#games/match";
import { element, span } from "#ui/element";

type Picture = (width: number, height: number, paint: Paint, isStill: boolean) => HTMLCanvasElement;

/** What the player has fitted, as icons with their names, in a game that has such things. */
export function loadout({ presentation, model }: Match, atlas: Atlas, picture: Picture): HTMLElement | false {
  const items = (presentation.loadout?.(model.state) ?? []).map(({ sheet, label }) => {
    const { width, height, frames } = atlas.get(sheet);
    const frame = Math.floor(frames / 2);
    const icon = picture(width, height, (painter) => painter.tile(sheet, 0, 0, { frame }), true);
    icon.style.setProperty("--width", String(width));
    return element("li", { title: label, "aria-label": label }, icon, span("name", label));
  });
  return items.length > 0 && element("ul", { class: "loadout", "aria-label": "Build" }, ...items);
}
