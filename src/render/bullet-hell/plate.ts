import { type Box, contains, type Vector } from "../../physics/vector";
import type { Painter } from "../painter";

/** In pixels: a plate reaches this far beyond its contents. */
const PADDING = 3;

/** Keeps a box of the HUD legible over a storm of bullets, but clears when the ship flies under it. */
export function drawPlate(painter: Painter, { x, y, width, height }: Box, ship: Vector): void {
  const plate = { x: x - PADDING, y: y - PADDING, width: width + 2 * PADDING, height: height + 2 * PADDING };
  painter.panel(
    plate.x,
    plate.y,
    plate.width,
    plate.height,
    "3",
    contains(plate, ship.x, ship.y) ? 0.2 : 0.9,
  );
}
