import type { Painter } from "../painter";
import { drawStars } from "../starfield";

const ROW: readonly string[] = ["invaders/crab", "invaders/squid", "invaders/octopus"];
const SHOT_SECONDS = 0.9;

/** Three aliens march over a cannon that shoots up between them. */
export function drawPoster(painter: Painter, time: number): void {
  const { width, height } = painter;
  const step = Math.floor(time * 2.5);
  const sway = (Math.abs((step % 8) - 4) - 2) * 3;
  const cannonAt = (when: number): number => width / 2 + Math.sin(when * 1.3) * 22;
  const flown = time % SHOT_SECONDS;

  painter.fill("1");
  drawStars(painter, { x: time * 4, y: 40 }, time);
  painter.strip("invaders/floor", 0, height - 4);
  painter.sprite("invaders/spark", cannonAt(time - flown), height - 22 - flown * 110, {
    rotation: -Math.PI / 2,
  });

  for (const [index, sheet] of ROW.entries()) {
    painter.sprite(sheet, width / 2 + (index - 1) * 27 + sway, 12, { frame: step });
  }
  painter.sprite("invaders/barrel", cannonAt(time), height - (flown < 0.1 ? 18 : 20));
  painter.sprite("invaders/cannon", cannonAt(time), height - 11);
}
