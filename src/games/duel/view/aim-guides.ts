// Lines and markers that show where blasts are going. They reveal nothing that is hidden.

import type { Colour } from "#engine/art/palette";
import { MISS, type Sweep, sweepBody } from "#engine/physics/collider";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { SHIP_BLAST_SPEED, SHIP_BLASTS } from "../model/blast-kinds";
import { MUZZLE } from "../model/blasts";
import { CENTRE, FIELD, rivalOf, TOWARDS } from "../model/field";
import { firstHostileOn } from "../model/flips";
import { enemyBody } from "../model/grid";
import { STATION, shipBody } from "../model/ships";
import type { Duel, Ship } from "../model/state";
import { ricochets, slantOf, xAfter } from "../model/variants/ricochets";
import { isOn } from "../model/variants/variant";
import { SIDES } from "./sides";

/** In pixels. */
const NOSE = 16;
const DOT_SPACING = 12;
/** Of an aim line, while its ship's one blast is in flight. */
const UNLOADED_ALPHA = 0.4;
const TRAIL = 28;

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

/** A dotted line from each ship to its target, which is brighter when that is the rival. */
export function drawAimLines(painter: Painter, duel: Duel, { time, lag }: RenderContext): void {
  if (duel.phase !== "fight") return;

  for (const ship of duel.ships) {
    if (ship.vx !== 0 && isOn(ricochets, duel)) {
      drawSlantedAim(painter, ship);
      continue;
    }
    const target = targetOf(duel, ship);
    if (!target) continue;

    const { colour, light } = SIDES[ship.seat];
    const reach = Math.abs(target.y - ship.y) - NOSE;
    const alpha = ship.blast.count === 0 ? 1 : UNLOADED_ALPHA;
    for (let along = NOSE + ((time * 24) % DOT_SPACING); along < reach; along += DOT_SPACING) {
      const y = ship.y - TOWARDS[ship.seat] * along;
      const x = ship.x - ship.vx * lag;
      if (target.isRival) painter.rect(x - ship.seat, y - 4, 1, 8, light, alpha);
      else painter.rect(x - ship.seat, y, 1, 3, colour, 0.7 * alpha);
    }
    if (target.isRival) painter.lightLine(ship, { x: ship.x, y: target.y }, colour, 24, 0.5 * alpha);
    painter.sprite("duel/sight", target.x, target.y, {
      colour: light,
      alpha,
      frame: target.isRival ? time * 3 : 0,
    });
  }
}

/** The way that a blast fired on the move would go, bounce and all. */
function drawSlantedAim(painter: Painter, ship: Ship): void {
  const alpha = ship.blast.count === 0 ? 0.8 : UNLOADED_ALPHA;
  for (let along = NOSE; along < FIELD.height - 3 * NOSE; along += DOT_SPACING) {
    const x = xAfter(ship.x, slantOf(ship), (along - MUZZLE) / SHIP_BLAST_SPEED);
    painter.rect(x - 1, ship.y - TOWARDS[ship.seat] * along, 2, 2, SIDES[ship.seat].colour, alpha);
  }
}

/** A trail picks each blast out of the grid, and a mark on the deck shows where it will land if nothing stops it. */
export function drawThreats(
  painter: Painter,
  { enemyBlasts, ships, grid }: Duel,
  { lag }: RenderContext,
): void {
  for (let row = 0; row < enemyBlasts.count; row++)
    drawThreat(painter, enemyBlasts.lastMove(row), lag, "pink", true);

  for (const { blast, seat } of ships) {
    if (blast.count === 0) continue;
    const path = blast.lastMove(0);
    const ticks = FIELD.height / SHIP_BLAST_SPEED;
    const isThrough = !firstHostileOn({ ...path, dx: path.dx * ticks, dy: path.dy * ticks }, grid, seat);
    drawThreat(painter, path, lag, SIDES[seat].colour, isThrough);
  }
}

function drawThreat(
  painter: Painter,
  { x, y, dx, dy }: Sweep,
  lag: number,
  colour: Colour,
  willLand: boolean,
): void {
  const heading = Math.sign(dy);
  const head = y + dy * (1 - lag);
  const behind = TRAIL / 2 / Math.hypot(dx, dy);
  const style = { colour, alpha: 0.55, scaleY: heading, rotation: -Math.atan(dx / dy) };
  painter.sprite("duel/trail", x + dx * (1 - lag - behind), head - dy * behind, style);
  if (!willLand) return;

  const nearness = 0.6 + (heading * (head - CENTRE.y)) / FIELD.height;
  const landing = xAfter(x, dx, (CENTRE.y + heading * STATION - y) / dy);
  painter.sprite("duel/landing", landing, CENTRE.y + heading * (FIELD.height / 2 - 4), {
    colour,
    alpha: nearness,
    scaleY: heading,
  });
}
