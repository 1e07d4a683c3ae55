import { STAGE_WIDTH, seconds } from "#engine/model/units";
import type { Box } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { AFTERMATH_TICKS, type Fight } from "../../model/boss-fight";
import { goesOn } from "../../model/progression";
import type { Run } from "../../model/run";
import { sealsLine } from "./seals";

const PANEL: Box = { x: STAGE_WIDTH / 2 - 110, y: 100, width: 220, height: 118 };
/** The summary waits for the explosion, then shows a row at a time. */
const DELAY_TICKS: number = seconds(1.2);
const ROW_TICKS: number = seconds(0.25);
const FADE_TICKS: number = seconds(0.4);

/** The run so far, once a boss has fallen. */
export function drawRunSummary(painter: Painter, run: Run, { phase, timer }: Fight): void {
  const { record, route, sectorIndex, sectors, ship } = run;
  const shown = AFTERMATH_TICKS - timer - DELAY_TICKS;
  if (phase !== "aftermath" || shown < 0) return;

  const { x, y, width, height } = PANEL;
  const inSectors = [
    ["Kills", record.kills],
    ["Longest chain", record.bestChain],
    ["Sites cleared", record.sites],
  ] as const;
  const inRush = [
    ["Level", ship.level],
    ["Teleports", record.teleports],
    ["Hull lost", record.hullLost],
  ] as const;
  const heading = `${route.isRush ? "Boss" : "Sector"} ${sectorIndex + 1} of ${sectors.length}`;
  const rows = [
    ...(route.isRush ? inRush : inSectors),
    ["Attacks broken", record.attacksBroken],
    ["Flawless", record.flawless],
  ] as const;

  painter.panel(x, y, width, height, "amber", Math.min(1, shown / FADE_TICKS));
  painter.text(route.isFinale ? "The last boss" : heading, x + width / 2, y + 10, {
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
  painter.text(sealsLine(run), x + width / 2, y - 14, { align: "centre", colour: "amberLight" });
}

/** If more follows a boss, its arena fades to black. */
export function drawFadeOut(painter: Painter, run: Run, { phase, timer }: Fight): void {
  if (phase === "aftermath" && goesOn(run)) painter.fill("black", 1 - timer / FADE_TICKS);
}
