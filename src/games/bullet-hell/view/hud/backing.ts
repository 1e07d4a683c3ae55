import { type Box, clamp, distance, type Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";

/** In pixels: the backing reaches this far beyond its contents. */
const PADDING = 3;
/** In pixels: with the ship this near, a bullet under the backing must be seen. */
const NEAR = 50;

/** Keeps a box of the HUD legible over bullets, but turns transparent when the ship comes near. */
export function drawBacking(painter: Painter, { x, y, width, height }: Box, ship: Vector): void {
  const away = distance(ship, { x: clamp(ship.x, x, x + width), y: clamp(ship.y, y, y + height) });
  const alpha = clamp(away / NEAR - 0.8, 0.15, 0.9);
  painter.panel(x - PADDING, y - PADDING, width + 2 * PADDING, height + 2 * PADDING, "spaceLight", alpha);
}
