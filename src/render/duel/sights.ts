// Marks that show where blasts are going. They add nothing that a sharp eye could not tell without them.

import { SHIP_BLASTS } from "../../model/modes/duel/blast-kinds";
import { CENTRE, FIELD, rivalOf, TOWARDS } from "../../model/modes/duel/field";
import { firstHostileOn } from "../../model/modes/duel/flips";
import { enemyBody } from "../../model/modes/duel/grid";
import { shipBody } from "../../model/modes/duel/ships";
import type { Duel, Ship } from "../../model/modes/duel/state";
import { MISS, type Sweep, sweepBody } from "../../physics/collider";
import type { Painter } from "../painter";
import type { Moment } from "../view";
import { SIDES } from "./sides";

/** In pixels. */
const NOSE = 16;
const DOT_SPACING = 8;
const TRAIL = 26;

/** What a ship's blast would meet first, if all stood still: a hostile, or through an open lane its rival. */
export function targetOf(
  duel: Duel,
  { seat, x, y }: Ship,
): { x: number; y: number; isRival: boolean } | null {
  const path: Sweep = { x, y, dx: 0, dy: -TOWARDS[seat] * FIELD.height, radius: SHIP_BLASTS[seat].radius };
  const hostile = firstHostileOn(path, duel.grid, seat);
  const body = hostile ? enemyBody(duel.grid, hostile) : shipBody(duel.ships[rivalOf(seat)]);
  return sweepBody(path, body) === MISS ? null : { x: body.x, y: body.y, isRival: !hostile };
}

/** A dotted line from each ship to its target, which burns bright when that is the rival. */
export function drawSights(painter: Painter, duel: Duel, { time, lag }: Moment): void {
  if (duel.phase !== "fight") return;

  for (const ship of duel.ships) {
    const target = targetOf(duel, ship);
    if (!target) continue;

    const { ink, light } = SIDES[ship.seat];
    const reach = Math.abs(target.y - ship.y) - NOSE;
    for (let along = NOSE + ((time * 24) % DOT_SPACING); along < reach; along += DOT_SPACING) {
      const y = ship.y - TOWARDS[ship.seat] * along;
      const x = ship.x - ship.vx * lag;
      if (target.isRival) painter.rect(x - ship.seat, y - 2, 1, 4, light, 0.8);
      else painter.rect(x - ship.seat, y, 1, 2, ink, 0.6);
    }
    painter.sprite("duel/sight", target.x, target.y, { ink: light, frame: target.isRival ? time * 3 : 0 });
  }
}

/** A trail picks each enemy blast out of the grid, and a mark on the wall shows where it will land. */
export function drawThreats(painter: Painter, { enemyBlasts }: Duel, { lag }: Moment): void {
  for (let row = 0; row < enemyBlasts.count; row++) {
    const { x, y, dy } = enemyBlasts.lastMove(row);
    const heading = Math.sign(dy);
    const head = y + dy * (1 - lag);
    const nearness = 0.5 + (heading * (head - CENTRE.y)) / FIELD.height;

    for (const length of [TRAIL, TRAIL * 0.6])
      painter.rect(x - 1, head - (heading > 0 ? length : 0), 2, length, "n", 0.35);
    painter.rect(x - 5, CENTRE.y + heading * (FIELD.height / 2) - 1, 10, 2, "o", nearness);
  }
}
