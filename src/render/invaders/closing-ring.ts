import type { Vector } from "../../physics/vector";
import type { Painter } from "../painter";

/** Announces an attack. `left` is the share of the warning still to run. */
export function drawClosingRing(painter: Painter, on: Vector, left: number): void {
  painter.ring(on, 8 + 24 * left, "o", 1.2 - left, 2);
}
