import type { Vector } from "../physics/vector";
import type { Painter } from "./painter";

const TWINKLES_PER_SECOND = 2;

/** Two layers of stars, the near one moved by `scroll` and the far one by less. */
export function drawStars(painter: Painter, scroll: Vector, time: number): void {
  painter.wallpaper("common/stars-far", scroll.x * 0.4, scroll.y * 0.4);
  painter.wallpaper("common/stars-near", scroll.x, scroll.y, { frame: time * TWINKLES_PER_SECOND });
}
