import type { Painter } from "#engine/render/painter";
import { type Hunt, isGateOpen } from "../model/sector/hunt";

export function drawGate(painter: Painter, hunt: Hunt, time: number): void {
  const { kills, quota } = hunt;
  const { gate } = hunt.plan;
  const isOpen = isGateOpen(hunt);

  painter.sprite(isOpen ? "bullet-hell/gate-vortex" : "bullet-hell/gate-iris", gate.x, gate.y, {
    frame: time * 12,
  });
  painter.sprite("bullet-hell/gate", gate.x, gate.y, { frame: Number(isOpen) });
  if (isOpen) painter.ring(gate, 44 + 30 * (1 - (time % 1)), "violet", time % 1);
  else painter.text(`${kills}/${quota} kills`, gate.x, gate.y + 48, { align: "centre" });
}
