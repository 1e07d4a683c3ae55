// Outlines, warning rings and pulses, which views use to draw the eye.

import type { Colour } from "../art/palette";
import type { Vector } from "../physics/vector";
import type { Painter, SpriteStyle } from "./painter";

/** An outline in the style's `colour`, to go under a sprite: its own silhouette, moved `width` pixels to each side. */
export function drawOutline(
  painter: Painter,
  sheet: string,
  { x, y }: Vector,
  style: SpriteStyle,
  width = 1,
): void {
  painter.sprite(sheet, x - width, y, style);
  painter.sprite(sheet, x + width, y, style);
  painter.sprite(sheet, x, y - width, style);
  painter.sprite(sheet, x, y + width, style);
}

/** Announces an attack by closing in to `radius`. `left` is the fraction of the warning still to run. */
export function drawWarningRing(
  painter: Painter,
  on: Vector,
  radius: number,
  left: number,
  colour: Colour = "pink",
): void {
  painter.ring(on, radius + 24 * left, colour, 1.2 - left, 2);
}

/** From `1 - 2 * depth` up to 1 and back, at a pace in radians a second. */
export function pulse(time: number, pace: number, depth = 0.3): number {
  return 1 - depth + depth * Math.sin(time * pace);
}
