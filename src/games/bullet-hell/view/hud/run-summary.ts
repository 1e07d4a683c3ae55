import { STAGE_WIDTH, seconds } from "#engine/model/units";
import type { Box } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { AFTERMATH_TICKS, type Fight } from "../../model/boss-fight";
import type { Run } from "../../model/run";

const PANEL: Box = { x: STAGE_WIDTH / 2 - 110, y: 92, width: 220, height: 118 };
/** The summary waits for the explosion, then shows a row at a time. */
const DELAY_TICKS: number = seconds(1.2);
const ROW_TICKS: number = seconds(0.25);
const FADE_TICKS: number = seconds(0.4);

/** The run so far, once a boss has fallen. If a sector follows, it fades into that one's darkness. */
export function drawRunSummary(
  painter: Painter,
  { record, sectorIndex, sectors }: Run,
  { phase, timer }: Fight,
): void {
  const shown = AFTERMATH_TICKS - timer - DELAY_TICKS;
  if (phase !== "aftermath" || shown < 0) return;

  const { x, y, width, height } = PANEL;
  const rows = [
    ["Kills", record.kills],
    ["Longest chain", record.bestChain],
    ["Sites cleared", record.sites],
    ["Attacks broken", record.attacksBroken],
    ["Flawless", record.flawless],
  ] as const;

  painter.panel(x, y, width, height, "amber", Math.min(1, shown / FADE_TICKS));
  painter.text(`Sector ${sectorIndex + 1} of ${sectors.length}`, x + width / 2, y + 10, {
    align: "centre",
    scale: 2,
    colour: "amber",
  });
  painter.text("The run so far", x + width / 2, y + 28, { align: "centre", colour: "steel" });
  for (const [row, [label, count]] of rows.slice(0, shown / ROW_TICKS).entries()) {
    const top = y + 44 + row * 14;
    painter.text(label, x + 24, top, { colour: "steelLight" });
    painter.text(String(count), x + width - 24, top, { align: "right", colour: "amberLight" });
  }
  if (sectorIndex + 1 < sectors.length) painter.fill("black", 1 - timer / FADE_TICKS);
}
