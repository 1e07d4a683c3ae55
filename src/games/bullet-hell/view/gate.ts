import type { Painter } from "#engine/render/painter";
import { type Hunt, isGateOpen } from "../model/sector/hunt";

/** Around the gate: its pull, or what it takes to open it. */
export function drawGate(painter: Painter, hunt: Hunt, time: number): void {
  const { kills, quota } = hunt;
  const { gate } = hunt.plan;
  const isOpen = isGateOpen(hunt);

  if (isOpen) painter.ring(gate, 44 + 30 * (1 - (time % 1)), "violet", time % 1);
  else painter.text(`${kills}/${quota} kills`, gate.x, gate.y + 48, { align: "centre" });
}
