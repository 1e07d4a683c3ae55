import { SHIP_BLASTS } from "../../model/modes/duel/blast-kinds";
import { BOTTOM, rivalOf, TOP, TOWARDS } from "../../model/modes/duel/field";
import { CELL_WIDTH } from "../../model/modes/duel/grid";
import { ALLY_SHEETS, SHIP_SHEETS } from "../../model/modes/duel/sprites";
import { QUARTER_TURN } from "../../physics/trig";
import type { Painter } from "../painter";
import { drawStars } from "../starfield";
import { SIDES } from "./sides";

const SECONDS_PER_SHOT = 1.2;
/** The share of that time for which the blast flies, before the enemy flips. */
const FLIGHT = 0.35;

/** Two ships flip the same enemy to and fro. */
export function drawPoster(painter: Painter, time: number): void {
  const x = painter.width / 2;
  const y = painter.height / 2;
  const shooter = Math.floor(time / SECONDS_PER_SHOT) % 2 ? TOP : BOTTOM;
  const progress = (time / SECONDS_PER_SHOT) % 1;

  painter.fill("1");
  drawStars(painter, { x: time * 4, y: 0 }, time);

  for (const seat of [BOTTOM, TOP] as const) {
    const side = TOWARDS[seat];
    const shipX = x + (seat === shooter ? 0 : side * 44 * Math.sin(progress * Math.PI));

    for (const depth of [4, 10, 18, 28]) {
      painter.rect(0, side > 0 ? painter.height - depth : 0, painter.width, depth, SIDES[seat].deep, 0.2);
    }
    for (const column of [-side, 2 * side]) {
      painter.sprite(ALLY_SHEETS[seat], x + column * CELL_WIDTH, y, { frame: time * 2 });
    }
    painter.sprite(SHIP_SHEETS[seat], shipX, y + side * (y - 12), { frame: time * 15 });
  }

  const turn = Math.min(1, Math.abs(progress - FLIGHT) * 10);
  const owner = progress < FLIGHT ? rivalOf(shooter) : shooter;
  painter.sprite(ALLY_SHEETS[owner], x, y, { frame: time * 2, scaleY: turn });

  if (progress > FLIGHT) return;
  const blastY = y + TOWARDS[shooter] * 20 * (1 - progress / FLIGHT);
  painter.sprite(SHIP_BLASTS[shooter].sheet, x, blastY, { rotation: -TOWARDS[shooter] * QUARTER_TURN });
}
