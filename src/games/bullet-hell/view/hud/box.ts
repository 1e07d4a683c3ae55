import { type Box, clamp, distance, type Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import type { Run } from "../../model/run";

/** In pixels: the backing reaches this far beyond its contents. */
const PADDING = 3;
/** In pixels: with the ship this near, a bullet under the backing must be seen. */
const NEAR = 50;
/** In pixels: with the ship this near, a box's contents begin to fade too. */
const COVERING = 24;
const FAINTEST = 0.25;

function distanceToBox({ x, y, width, height }: Box, ship: Vector): number {
  return distance(ship, { x: clamp(ship.x, x, x + width), y: clamp(ship.y, y, y + height) });
}

/** From 0 with the ship at a box of the HUD to 1 with the ship well clear of it. */
export function fadeNear(box: Box, ship: Vector): number {
  return clamp(distanceToBox(box, ship) / NEAR - 0.8, 0, 1);
}

/** A box of the HUD, on a backing that keeps it legible over bullets. The ship shows through both. */
export function drawHudBox(painter: Painter, box: Box, ship: Vector, drawContents: () => void): void {
  const { x, y, width, height } = box;
  const alpha = clamp(fadeNear(box, ship), 0.15, 0.9);
  painter.panel(x - PADDING, y - PADDING, width + 2 * PADDING, height + 2 * PADDING, "spaceLight", alpha);

  painter.opacity = clamp(distanceToBox(box, ship) / COVERING, FAINTEST, 1);
  drawContents();
  painter.opacity = 1;
}

export function shipOnStage({ ship, camera }: Run): Vector {
  return { x: ship.x - camera.x, y: ship.y - camera.y };
}
