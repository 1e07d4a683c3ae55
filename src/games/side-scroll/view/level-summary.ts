import { isTrial } from "#engine/model/time-trial";
import { seconds } from "#engine/model/units";
import type { Painter } from "#engine/render/painter";
import { formatTicks } from "#ui/format";
import { clockText } from "../clock-text";
import type { Run } from "../model/run";
import { bonusOf, relicsHere } from "../model/score";
import { hasDownfall, SLAIN } from "../model/serpent/downfall";
import { MEDAL_NAMES, MEDAL_SHEETS, medalInReach } from "../trial/medals";

interface Row {
  readonly icon: string;
  readonly label: string;
  readonly value: string;
}

// In pixels.
const PANEL = { width: 170, top: 46, padding: 10, heading: 30, row: 16 } as const;
const TICKS_PER_ROW: number = seconds(0.15);

/** How the level went, shown a row at a time while the astronaut leaves it, or once the serpent is slain. */
export function drawLevelSummary(painter: Painter, run: Run): void {
  const age = run.phaseAge - (hasDownfall(run) ? SLAIN : 0);
  if (age < 0) return;

  const left = (painter.width - PANEL.width) / 2;
  const rows = isTrial(run.options) ? trialRows(run) : usualRows(run);

  painter.panel(left, PANEL.top, PANEL.width, PANEL.heading + rows.length * PANEL.row, "greenDark");
  painter.text("Level clear", painter.width / 2, PANEL.top + 7, {
    colour: "green",
    align: "centre",
    scale: 2,
  });

  for (const [index, { icon, label, value }] of rows.slice(0, age / TICKS_PER_ROW).entries()) {
    const top = PANEL.top + PANEL.heading + index * PANEL.row;
    painter.sprite(icon, left + PANEL.padding + 7, top + 3);
    painter.text(label, left + PANEL.padding + 20, top);
    painter.text(value, left + PANEL.width - PANEL.padding, top, { colour: "amber", align: "right" });
  }
}

function usualRows(run: Run): Row[] {
  const { level } = run;
  return [
    { icon: "side-scroll/hud-astronaut", label: "Time", value: clockText(run.clock) },
    ...collectedRow("side-scroll/crystal", "Crystals", run.crystalsHere, level.crystalCount),
    ...collectedRow("side-scroll/relic", "Relics", relicsHere(run), level.relics.length),
    { icon: "side-scroll/hud-portal", label: "Bonus", value: `+${bonusOf(run)}` },
  ];
}

function trialRows(run: Run): Row[] {
  const medal = medalInReach(run);
  const best = Number(run.options.bestTicks ?? 0);
  const rows: Row[] = [{ icon: "side-scroll/hud-astronaut", label: "Time", value: formatTicks(run.clock) }];

  if (medal) rows.push({ icon: MEDAL_SHEETS[medal].small, label: "Medal", value: MEDAL_NAMES[medal] });
  if (run.clock < best)
    rows.push({ icon: "side-scroll/hud-portal", label: "New best by", value: formatTicks(best - run.clock) });
  return rows;
}

/** No row, if the level has none to find. */
function collectedRow(icon: string, label: string, found: number, all: number): Row[] {
  return all === 0 ? [] : [{ icon, label, value: found === all ? `All ${all}!` : `${found} of ${all}` }];
}
