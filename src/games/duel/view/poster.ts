import { QUARTER_TURN } from "#engine/physics/trig";
import { lerp } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { drawStars } from "#engine/render/starfield";
import { SHIP_BLASTS } from "../model/blast-kinds";
import { BOTTOM, rivalOf, TOP, TOWARDS } from "../model/field";
import { ALLY_SHEETS, SHIP_SHEETS } from "../model/sprites";
import { SIDES } from "./sides";

const SECONDS_PER_SHOT = 1.6;
/** The fraction of that time for which the blast flies, before the enemy flips. */
const FLIGHT = 0.25;

/** The two ships take turns to flip the enemy that faces them. */
export function drawPoster(painter: Painter, time: number): void {
  const { width, height } = painter;
  painter.fill("spaceDark");
  drawStars(painter, { x: time * 4, y: 0 }, time);

  for (const seat of [BOTTOM, TOP] as const) {
    for (const depth of [3, 8, 14, 22]) {
      painter.rect(0, seat === TOP ? 0 : height - depth, width, depth, SIDES[seat].deep, 0.2);
    }
  }

  for (const seat of [BOTTOM, TOP] as const) {
    const side = TOWARDS[seat];
    const x = width / 2 - side * 29;
    const shipY = height / 2 + side * 14;
    const targetY = height / 2 - side * 16;
    const progress = (time / SECONDS_PER_SHOT + seat / 2) % 1;
    const turn = Math.min(1, 12 * Math.min(progress, Math.abs(progress - FLIGHT), 1 - progress));

    painter.sprite(ALLY_SHEETS[seat], width / 2, height / 2 + side * 10, { frame: time * 2 });
    painter.sprite(ALLY_SHEETS[progress < FLIGHT ? rivalOf(seat) : seat], x, targetY, { scaleY: turn });
    if (progress < FLIGHT) {
      const blastY = lerp(shipY, targetY, progress / FLIGHT);
      painter.sprite(SHIP_BLASTS[seat].sheet, x, blastY, { rotation: -side * QUARTER_TURN });
    }
    painter.sprite(SHIP_SHEETS[seat], x, shipY, { frame: time * 15 });
  }
}
