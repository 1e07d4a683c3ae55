import type { Colour } from "#engine/art/palette";
import { cellsOf, GLYPH_ADVANCE, LINE_HEIGHT } from "#engine/render/font";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { BOSSES } from "../model/bosses";
import { isInView } from "../model/camera";
import { HAZARDS } from "../model/hazards/hazard-kinds";
import { currentLeg } from "../model/route/route";
import { SIDE_GATE_RADIUS, SIDE_GATE_TICKS } from "../model/route/side-gate";
import type { Run } from "../model/run";
import { type Hunt, isGateOpen } from "../model/sector/hunt";

/** In pixels: the gate, its ring and its words lie within this of its centre. */
const GATE_REACH = 80;

/** Around the gate: its pull, or what it takes to open it. */
export function drawGate(painter: Painter, run: Run, hunt: Hunt, time: number): void {
  const { kills, quota } = hunt;
  const { gate } = hunt.plan;
  const isOpen = isGateOpen(hunt);
  if (!isInView(run, gate, GATE_REACH)) return;

  if (isOpen) painter.ring(gate, 44 + 30 * (1 - (time % 1)), "violet", time % 1);
  else drawSign(painter, `${kills}/${quota} kills`, gate.x, gate.y + 48, "white");
}

/** Where the side gate leads, and a ring that runs down until it shuts. */
export function drawSideGate(
  painter: Painter,
  run: Run,
  { sideGate, age }: Hunt,
  { hud }: RenderContext,
): void {
  const other = currentLeg(run)[1]?.[1];
  if (!sideGate || !other) return;

  painter.ring(sideGate, SIDE_GATE_RADIUS + 6, "violet", 0.9, 2, 1 - age / SIDE_GATE_TICKS);
  if (!hud) return;

  const { x, y } = sideGate;
  const what = [other.hazard && HAZARDS[other.hazard].title, BOSSES[other.boss].title].filter(Boolean);
  drawSign(painter, "Side gate to", x, y - 50, "steelLight");
  drawSign(painter, other.name, x, y - 40, "violetLight");
  drawSign(painter, what.join(" · "), x, y + 33, "steelLight");
}

/** Words on a dark plate, since a rock behind them is as light as they are. */
function drawSign(painter: Painter, text: string, x: number, top: number, colour: Colour): void {
  const width = cellsOf(text) * GLYPH_ADVANCE + 6;
  painter.rect(x - width / 2, top - 1, width, LINE_HEIGHT, "black", 0.8);
  painter.text(text, x, top, { align: "centre", colour });
}
