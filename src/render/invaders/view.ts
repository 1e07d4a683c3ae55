import { isAway } from "../../model/modes/invaders/aliens";
import { CANNON_ROW, FLOOR, ROW_HEIGHT } from "../../model/modes/invaders/field";
import { coreBody, type Mothership } from "../../model/modes/invaders/mothership";
import {
  BEAM_RADIUS,
  CHARGE_TICKS,
  gunsOf,
  isBeaming,
  isCharging,
} from "../../model/modes/invaders/mothership-attacks";
import type { Invaders } from "../../model/modes/invaders/state";
import { STAGE_WIDTH } from "../../model/units";
import type { Painter } from "../painter";
import { drawBackdrop } from "../scenery/backdrops";
import type { Moment, View } from "../view";
import { drawHud } from "./hud";

/** The landing line shows once the lowest alien is this near to it, in pixels. */
const ALARM_RANGE: number = 4 * ROW_HEIGHT;
const BEAM_LENGTH = 8;

export const invadersView: View<Invaders> = {
  backdrop(painter: Painter, _game: Invaders, { camera, time }: Moment): void {
    drawBackdrop(painter, "moonbase", camera, time);
  },

  terrain(painter: Painter, game: Invaders, { camera, time }: Moment): void {
    painter.strip("invaders/floor", camera.x, FLOOR, { frame: game.block.steps });
    drawLandingLine(painter, game, time);
  },

  pickups(painter: Painter, { aliens }: Invaders, { time }: Moment): void {
    for (const alien of aliens) {
      if (alien.carriesPowerUp && !isAway(alien)) drawCarrierGlint(painter, alien.x, alien.y, time);
      if (alien.dive?.phase === "swoop") {
        painter.sprite("invaders/dive-mark", alien.dive.targetX, FLOOR - 2, { frame: time * 6 });
      }
    }
  },

  playerShots(painter: Painter, { mothership }: Invaders, moment: Moment): void {
    if (mothership && isBeaming(mothership)) drawBeam(painter, mothership, moment);
  },

  enemyBullets(painter: Painter, { mothership }: Invaders): void {
    if (mothership && isCharging(mothership)) drawCharge(painter, mothership);
  },

  hud: drawHud,
};

/** A dashed line across the cannon's row, which brightens as the aliens near it. */
function drawLandingLine(painter: Painter, { aliens, block }: Invaders, time: number): void {
  const lowest = Math.max(...aliens.map(({ slot }) => block.y + slot.y));
  const nearness = 1 - (CANNON_ROW - lowest) / ALARM_RANGE;
  if (nearness <= 0) return;

  const alpha = (0.3 + nearness) * (0.7 + 0.3 * Math.sin(time * 8));
  for (let x = 2; x < STAGE_WIDTH; x += 10) painter.rect(x, CANNON_ROW - 7, 6, 1, "r", alpha);
}

/** Gold motes circle an alien that carries a power-up. */
function drawCarrierGlint(painter: Painter, x: number, y: number, time: number): void {
  for (let mote = 0; mote < 3; mote++) {
    const angle = time * 3 + (mote * 2 * Math.PI) / 3;
    const at = { x: x + Math.cos(angle) * 14, y: y + Math.sin(angle) * 11 };
    painter.sprite("common/glint-amber", at.x, at.y, { frame: 3 });
  }
}

function drawCharge(painter: Painter, ship: Mothership): void {
  const left = -ship.attackAge / CHARGE_TICKS;
  for (const gun of gunsOf(ship)) {
    painter.ring(gun, 6 + 26 * left, "o", 1.2 - left, 2);
    painter.sprite("common/glint-hostile", gun.x, gun.y + 9, { frame: left * 3.9 });
  }
}

function drawBeam(painter: Painter, ship: Mothership, { time, lag }: Moment): void {
  const core = coreBody(ship);
  const x = core.x - ship.vx * lag;

  if (ship.beamEnd === null) {
    const charge = 1 + ship.attackAge / CHARGE_TICKS;
    painter.rect(x - BEAM_RADIUS, core.y, 2 * BEAM_RADIUS, FLOOR - core.y, "n", 0.1 + 0.25 * charge);
    for (const side of [-1, 1])
      painter.rect(x + side * BEAM_RADIUS, core.y, 1, FLOOR - core.y, "o", 0.4 + charge);
    return;
  }

  for (let y = ship.beamEnd; y > core.y; y -= BEAM_LENGTH) {
    painter.sprite("invaders/beam", x, y, { frame: time * 30 });
  }
  painter.sprite("common/explosion-small", x, ship.beamEnd + 2, { frame: 1 + ((time * 20) % 2) });
}
