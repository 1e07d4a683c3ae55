import { type Box, clamp, distance, type Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import type { Run } from "../../model/run";

/** In pixels: the backing reaches this far beyond its contents. */
const PADDING = 3;
/** In pixels: with the ship this near, a bullet under the backing must be seen. */
const NEAR = 50;

/** From 0 with the ship at a box of the HUD to 1 with the ship well clear of it. */
export function fadeNear({ x, y, width, height }: Box, ship: Vector): number {
  const away = distance(ship, { x: clamp(ship.x, x, x + width), y: clamp(ship.y, y, y + height) });
  return clamp(away / NEAR - 0.8, 0, 1);
}

/** Keeps a box of the HUD legible over bullets, but turns transparent when the ship comes near. */
export function drawBacking(painter: Painter, box: Box, ship: Vector): void {
  const { x, y, width, height } = box;
  const alpha = clamp(fadeNear(box, ship), 0.15, 0.9);
  painter.panel(x - PADDING, y - PADDING, width + 2 * PADDING, height + 2 * PADDING, "spaceLight", alpha);
}

export function shipOnStage({ ship, camera }: Run): Vector {
  return { x: ship.x - camera.x, y: ship.y - camera.y };
}
