import { hash } from "../art/noise";
import { type Vector, wrap } from "../physics/vector";
import type { Painter } from "./painter";

/** Each one's place, as fractions of the stage, and its kind. */
const NEAR_STARS: readonly (Vector & { kind: number })[] = Array.from({ length: 44 }, (_, star) => ({
  x: hash(star, 0),
  y: hash(star, 1),
  kind: hash(star, 2),
}));

/** Two layers of stars, the near one moved by `scroll` and the far one by less. */
export function drawStars(painter: Painter, scroll: Vector, time: number): void {
  painter.wallpaper("common/stars-far", scroll.x * 0.4, scroll.y * 0.4);
  drawNearStars(painter, scroll, time);
}

/** The stars are few, so each is a sprite: a wallpaper would cost a whole screen of pixels. */
export function drawNearStars(painter: Painter, scroll: Vector, time: number): void {
  const { origin, width, height } = painter;

  for (const star of NEAR_STARS) {
    const x = wrap(Math.round(star.x * width) - Math.round(scroll.x), width);
    const y = wrap(Math.round(star.y * height) - Math.round(scroll.y), height);
    drawTwinkle(painter, origin.x + x, origin.y + y, star.kind, time);
  }
}

/** One star. `kind`, from 0 to 1, sets its pace and its brightness. */
export function drawTwinkle(painter: Painter, x: number, y: number, kind: number, time: number): void {
  const style = { frame: time * (1.5 + kind * 2) + kind * 50, alpha: 0.35 + 0.6 * kind * kind * kind };
  painter.sprite("common/twinkle", x, y, style);
}
