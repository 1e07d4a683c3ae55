import type { Painter } from "#engine/render/painter";
import { drawStars } from "#engine/render/starfield";

const GROUND = 43;

/** The chase, on a strip of the Moon. */
export function drawPoster(painter: Painter, time: number): void {
  const leap = Math.max(0, Math.sin(time * 2.4));

  painter.fill("spaceDark");
  drawStars(painter, { x: time * 14, y: 0 }, time);
  painter.rect(0, GROUND, painter.width, painter.height, "steelDark");
  painter.rect(0, GROUND, painter.width, 2, "steelLight");
  for (let x = -((time * 70) % 23); x < painter.width; x += 23)
    painter.rect(x, GROUND + 5, 7, 2, "spaceLight");

  painter.sprite("serpent/head", 4 + 4 * Math.sin(time * 1.7), 24, { frame: time * 6 });
  painter.sprite(leap > 0.2 ? "astronaut/jump" : "astronaut/sprint", 76, GROUND - 14 - 13 * leap, {
    frame: time * 16,
  });
}
