import { scatter } from "../art/noise";
import { type Vector, wrap } from "../physics/vector";
import type { Painter } from "./painter";

const NEAR_STARS = 44;

/** Two layers of stars, the near one moved by `scroll` and the far one by less. */
export function drawStars(painter: Painter, scroll: Vector, time: number): void {
  painter.wallpaper("common/stars-far", scroll.x * 0.4, scroll.y * 0.4);
  drawNearStars(painter, scroll, time);
}

/** They are few, so each is a sprite: a wallpaper would cost a whole screen of pixels. */
export function drawNearStars(painter: Painter, scroll: Vector, time: number): void {
  const { origin, width, height } = painter;

  for (let star = 0; star < NEAR_STARS; star++) {
    const x = wrap(Math.round(scatter(star, 0) * width) - Math.round(scroll.x), width);
    const y = wrap(Math.round(scatter(star, 1) * height) - Math.round(scroll.y), height);
    drawTwinkle(painter, origin.x + x, origin.y + y, scatter(star, 2), time);
  }
}

/** One star. `kind`, from 0 to 1, sets its pace and its brightness. */
export function drawTwinkle(painter: Painter, x: number, y: number, kind: number, time: number): void {
  const style = { frame: time * (1.5 + kind * 2) + kind * 50, alpha: 0.35 + 0.6 * kind ** 3 };
  painter.sprite("common/twinkle", x, y, style);
}
