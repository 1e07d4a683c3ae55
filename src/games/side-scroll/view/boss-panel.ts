import { GLYPH_ADVANCE } from "#engine/render/font";
import type { Painter } from "#engine/render/painter";
import type { Boss } from "../model/bosses/boss";
import { kindOfBoss, moveOf } from "../model/bosses/fight";

// In pixels.
const TOP = 26;
const PIP = 40;
const PADDING = 5;
const HINT_RISE = 24;

/** The boss's name and health, and what to do about it. Both are on panels, to be legible over the scenery. */
export function drawBossPanel(painter: Painter, boss: Boss, health: number): void {
  const { title, health: full } = kindOfBoss(boss);
  const middle = painter.width / 2;
  const width = full * PIP + 2 * PADDING;

  painter.panel(middle - width / 2, TOP, width, 24, "pinkDeep");
  painter.text(title, middle, TOP + 4, { colour: "pinkLight", align: "centre" });
  for (let index = 0; index < full; index++) {
    const left = middle + (index - full / 2) * PIP + 2;
    painter.bar(left, TOP + 15, PIP - 4, 5, Number(index < health), ["pinkDeep", "pinkDark", "pink"]);
  }
  if (health > 0) drawHint(painter, boss);
}

function drawHint(painter: Painter, boss: Boss): void {
  const isOpen = moveOf(boss).guard === "open";
  const hint = kindOfBoss(boss).hints[isOpen ? "open" : "guarded"];
  const width = hint.length * GLYPH_ADVANCE + 2 * PADDING;
  const top = painter.height - HINT_RISE;

  painter.panel((painter.width - width) / 2, top, width, 15, isOpen ? "amber" : "steelDark");
  painter.text(hint, painter.width / 2, top + 4, { colour: isOpen ? "amber" : "white", align: "centre" });
}
