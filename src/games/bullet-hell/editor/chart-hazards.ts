// The hazards that have no bodies, as the editor's map shows them.

import { hash } from "#engine/art/noise";
import { angleTo, pointAlong } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { middleOf, RIVER, type River, strengthAt, wayOf } from "../model/hazards/currents";
import { fogAt } from "../model/hazards/fog";
import { QUID_HEIGHT, QUID_WIDTH } from "../model/sector/sector-plan";
import { type Chart, PAGE } from "./chart";

/** In the page's pixels: a river is drawn in pieces this long, and from afar puffs of fog lie this far apart. */
const PIECE = 12;
const PIECES_PER_ARROW = 4;
const PUFF = { far: 12, close: 36 } as const;

export function drawChartHazard(painter: Painter, chart: Chart): void {
  const { hazard, rows, columns } = chart.hunt.plan.table;
  if (hazard === "fog") drawFog(painter, chart);
  if (hazard !== "currents") return;

  for (let border = 1; border < rows; border++)
    drawRiver(painter, chart, { border, spacing: QUID_HEIGHT }, "x");
  for (let border = 1; border < columns; border++)
    drawRiver(painter, chart, { border, spacing: QUID_WIDTH }, "y");
}

/** The corners of as much of the map as lies on the page. */
function cornersOf(chart: Chart): [Vector, Vector] {
  const { width, height } = chart.run.space;
  const first = chart.toMap(PAGE);
  const last = chart.toMap({ x: PAGE.width, y: PAGE.height });
  return [
    { x: Math.max(0, first.x), y: Math.max(0, first.y) },
    { x: Math.min(width, last.x), y: Math.min(height, last.y) },
  ];
}

/** `axis` is the one that it runs along. */
function drawRiver(painter: Painter, chart: Chart, river: River, axis: "x" | "y"): void {
  const [first, last] = cornersOf(chart);
  const across = axis === "x" ? "y" : "x";
  const line = river.border * river.spacing;
  if (line < first[across] - river.spacing || line > last[across] + river.spacing) return;

  const lens = { middle: chart.middle, scale: chart.scale };
  const step = PIECE / lens.scale;
  const width = 2 * RIVER.halfWidth * lens.scale;
  const pointAt = (along: number): Vector =>
    axis === "x" ? { x: along, y: middleOf(river, along) } : { x: middleOf(river, along), y: along };

  for (let piece = Math.floor(first[axis] / step); piece * step < last[axis]; piece++) {
    const start = pointAt(piece * step);
    const strength = strengthAt(chart.hunt.plan, start);
    const from = chart.toPage(start, lens);
    const to = chart.toPage(pointAt(Math.min(last[axis], (piece + 1) * step)), lens);
    painter.line(from, to, "ocean5", 0.35 * strength, width);
    if (piece % PIECES_PER_ARROW !== 0) continue;

    const back = wayOf(river) > 0 ? angleTo(to, from) : angleTo(from, to);
    for (const wing of [-0.7, 0.7])
      painter.line(from, pointAlong(from, back + wing, chart.isClose ? 10 : 4), "cyan", 0.7 * strength);
  }
}

/** As it lies when the ship arrives. */
function drawFog(painter: Painter, chart: Chart): void {
  const [first, last] = cornersOf(chart);
  const lens = { middle: chart.middle, scale: chart.scale };
  const spacing = chart.isClose ? PUFF.close : PUFF.far;
  const step = spacing / lens.scale;
  const size = spacing / PUFF.close;

  for (let row = Math.floor(first.y / step); (row + 0.5) * step < last.y; row++) {
    for (let column = Math.floor(first.x / step); (column + 0.5) * step < last.x; column++) {
      const at = { x: (column + 0.5) * step, y: (row + 0.5) * step };
      const { x, y } = chart.toPage(at, lens);
      const alpha = 0.4 * fogAt(chart.hunt, at);
      painter.sprite("bullet-hell/fog-puff", x, y, {
        frame: 64 * hash(column, row),
        alpha,
        scaleX: size,
        scaleY: size,
      });
    }
  }
}
