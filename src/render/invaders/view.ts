import { type Alien, alienSheet } from "../../model/modes/invaders/aliens";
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
import type { Vector } from "../../physics/vector";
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

  pickups(painter: Painter, { aliens, block }: Invaders, moment: Moment): void {
    for (const alien of aliens) {
      if (alien.carriesPowerUp && !alien.dive && block.steps > 0)
        drawHalo(painter, alien, block.steps, moment);
      if (alien.dive?.phase === "warning")
        drawClosingRing(painter, alien, 1 - alien.dive.age / alien.dive.ticks);
      if (alien.dive?.phase === "swoop") drawDiveMark(painter, alien.dive.targetX, moment.time);
    }
  },

  enemies(painter: Painter, { mothership }: Invaders, moment: Moment): void {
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

/** A gold halo round an alien that carries a power-up: its own silhouette, a pixel to each side. */
function drawHalo(painter: Painter, alien: Alien, frame: number, { time, lag }: Moment): void {
  const x = alien.x - alien.vx * lag;
  const y = alien.y - alien.vy * lag;
  const style = { frame, ink: "g", alpha: 0.85 + 0.15 * Math.sin(time * 6) } as const;

  for (const side of [-1, 1]) {
    painter.sprite(alienSheet(alien), x + side, y, style);
    painter.sprite(alienSheet(alien), x, y + side, style);
  }
}

/** Where a diver will strike: a mark on the floor, under a glow that shows above the cannon. */
function drawDiveMark(painter: Painter, x: number, time: number): void {
  for (const height of [14, 26, 40, 56]) painter.rect(x - 11, FLOOR - height, 22, height, "n", 0.13);
  painter.sprite("invaders/dive-mark", x, FLOOR - 5, { frame: time * 6 });
}

/** Announces an attack. `left` is the share of the warning still to run. */
function drawClosingRing(painter: Painter, on: Vector, left: number): void {
  painter.ring(on, 8 + 24 * left, "o", 1.2 - left, 2);
}

function drawCharge(painter: Painter, ship: Mothership): void {
  const left = -ship.attackAge / CHARGE_TICKS;
  for (const gun of gunsOf(ship)) {
    drawClosingRing(painter, gun, left);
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
