// What is drawn over a mothership's sprites: its shield, its damage and its attacks.

import { SHADES } from "#engine/art/palette";
import { drawnAt } from "#engine/model/motion";
import { STAGE_WIDTH } from "#engine/model/units";
import { drawOutline, drawWarningRing, pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { withinWalls } from "../model/defence/cannon";
import { FLOOR } from "../model/field";
import { BEAM_RADIUS, gunsOf } from "../model/mothership/attacks";
import { MOTHERSHIPS } from "../model/mothership/designs";
import { SHELL, shieldOf } from "../model/mothership/guards";
import {
  CHARGE_TICKS,
  coreBody,
  isEnraged,
  type Mothership,
  POD_HEALTH,
  podBody,
} from "../model/mothership/mothership";
import type { Invaders } from "../model/state";

const BEAM_LENGTH = 8;

/** Goes under the ship: a blue outline for as long as it is shielded, and a red one once it is enraged. */
export function drawStatusOutline(
  painter: Painter,
  game: Invaders,
  ship: Mothership,
  { time, lag }: RenderContext,
): void {
  const isShielded = shieldOf(game, ship) !== null;
  if (ship.hull === 0 || (!isShielded && !isEnraged(ship))) return;

  const style = { colour: isShielded ? "cyan" : "red", alpha: pulse(time, isShielded ? 6 : 12) } as const;
  drawOutline(painter, MOTHERSHIPS[ship.class].sheet, drawnAt(ship, lag), style, 2);
}

/** Each pod has a gauge, and an open shell a clock. The hull catches fire in one place after another as it weakens. */
export function drawDamage(painter: Painter, ship: Mothership, { time, lag }: RenderContext): void {
  const { hull, shape } = MOTHERSHIPS[ship.class];
  const back = ship.vx * lag;

  for (const pod of ship.pods) {
    const { x, y } = podBody(ship, pod);
    painter.bar(x - back - 10, y + 15, 20, 3, pod.health / POD_HEALTH, SHADES.amber);
  }

  if (ship.openTimer > 0 && ship.hull > 0)
    painter.ring(
      drawnAt({ ...coreBody(ship), vx: ship.vx }, lag),
      17,
      "amberLight",
      1,
      2,
      ship.openTimer / SHELL.openTicks,
    );

  const fires = Math.floor((1 - ship.hull / hull) * shape.circles.length);
  for (const [index, { x, y }] of shape.circles.slice(1, 1 + fires).entries()) {
    const frame = time * 10 + index;
    painter.sprite("invaders/fire", ship.x - back + x, ship.y + y - 8, { frame });
  }
}

export function drawCharge(painter: Painter, ship: Mothership): void {
  const left = -ship.attackAge / CHARGE_TICKS;
  for (const gun of gunsOf(ship)) {
    drawWarningRing(painter, gun, 8, left);
    painter.light(gun, "pink", 48, 1 - left);
    painter.sprite("common/glint-hostile", gun.x, gun.y + 9, { frame: left * 3.9 });
  }
}

export function drawBeam(painter: Painter, ship: Mothership, { time, lag }: RenderContext): void {
  const core = coreBody(ship);
  const x = core.x - ship.vx * lag;
  drawSafeSpots(painter, time);

  if (ship.beamEnd === null) {
    const charge = 1 + ship.attackAge / CHARGE_TICKS;
    painter.rect(x - BEAM_RADIUS, core.y, 2 * BEAM_RADIUS, FLOOR - core.y, "pinkDark", 0.1 + 0.25 * charge);
    for (const side of [-1, 1])
      painter.rect(x + side * BEAM_RADIUS, core.y, 1, FLOOR - core.y, "pink", 0.4 + charge);
    return;
  }

  painter.lightLine({ x, y: core.y }, { x, y: ship.beamEnd }, "pink", 48, pulse(time, 20, 0.1));
  painter.light({ x, y: ship.beamEnd }, "amber", 72, 0.8);
  for (let y = ship.beamEnd; y > core.y; y -= BEAM_LENGTH) {
    painter.sprite("invaders/beam", x, y, { frame: time * 30 });
  }
  painter.sprite("common/explosion-small", x, ship.beamEnd + 2, { frame: 1 + ((time * 20) % 2) });
}

/** Labels the corners, which the beam never reaches. */
function drawSafeSpots(painter: Painter, time: number): void {
  for (const edge of [0, STAGE_WIDTH]) {
    const x = withinWalls(edge);
    painter.sprite("invaders/shelter-mark", x, FLOOR - 5);
    painter.text("No beam", x, FLOOR - 42, {
      align: "centre",
      colour: "greenLight",
      alpha: pulse(time, 8, 0.2),
    });
  }
}
