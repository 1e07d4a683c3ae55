import { isLoaded, MUZZLE_Y } from "../../model/modes/invaders/defence/cannon";
import { FLOOR, LANDING_LINE } from "../../model/modes/invaders/field";
import { type Alien, alienSheet } from "../../model/modes/invaders/fleet/aliens";
import { landingThreat } from "../../model/modes/invaders/fleet/march";
import { isBeaming, isCharging } from "../../model/modes/invaders/mothership/attacks";
import type { Invaders } from "../../model/modes/invaders/state";
import { drawnAt } from "../../model/motion";
import { STAGE_WIDTH } from "../../model/units";
import { drawClosingRing, drawRim, throb } from "../marks";
import type { Painter } from "../painter";
import type { Moment, View } from "../view";

import { drawHud } from "./hud";
import { drawBeam, drawCharge, drawShield, drawWounds } from "./mothership";
import { drawWorld } from "./worlds";

export const invadersView: View<Invaders> = {
  backdrop: drawWorld,

  terrain(painter: Painter, game: Invaders, { camera, time }: Moment): void {
    painter.strip("invaders/floor", camera.x, FLOOR, { frame: game.block.steps });
    drawLandingLine(painter, game, time);
  },

  pickups(painter: Painter, { aliens, block }: Invaders, moment: Moment): void {
    for (const alien of aliens) {
      const { dive } = alien;
      if (alien.carriesPowerUp && !dive && block.steps > 0) drawCarrier(painter, alien, block.steps, moment);
      if (dive?.phase === "warning") drawClosingRing(painter, alien, 8, 1 - dive.age / dive.ticks);
      if (dive?.phase === "swoop") drawDiveMark(painter, dive.targetX, moment.time);
    }
  },

  enemies(painter: Painter, { mothership }: Invaders, moment: Moment): void {
    if (mothership === null) return;
    drawShield(painter, mothership, moment);
    if (isBeaming(mothership)) drawBeam(painter, mothership, moment);
  },

  player(painter: Painter, { cannon }: Invaders, { lag }: Moment): void {
    if (cannon.wreckTicks === 0) drawUnderglow(painter, cannon.x - cannon.vx * lag);
  },

  effects(painter: Painter, game: Invaders, moment: Moment): void {
    if (game.mothership) drawWounds(painter, game.mothership, moment);
    if (isLoaded(game)) drawReadyLight(painter, game, moment);
  },

  enemyBullets(painter: Painter, { mothership }: Invaders): void {
    if (mothership && isCharging(mothership)) drawCharge(painter, mothership);
  },

  hud: drawHud,
};

/** A dashed line across the cannon's row, which brightens as the aliens near it. */
function drawLandingLine(painter: Painter, game: Invaders, time: number): void {
  const nearness = landingThreat(game);
  if (nearness <= 0) return;

  const alpha = (0.3 + nearness) * throb(time, 8);
  for (let x = 2; x < STAGE_WIDTH; x += 10) painter.rect(x, LANDING_LINE, 6, 1, "r", alpha);
}

/** An alien that carries a power-up has a halo, and two motes that circle it. */
function drawCarrier(painter: Painter, alien: Alien, frame: number, moment: Moment): void {
  drawRim(painter, alienSheet(alien), drawnAt(alien, moment.lag), {
    ink: "h",
    frame,
    alpha: throb(moment.time, 6),
  });

  for (const side of [-1, 1]) {
    const x = alien.x + side * 15 * Math.cos(moment.time * 4);
    const y = alien.y + side * 11 * Math.sin(moment.time * 4);
    painter.sprite("invaders/mote", x, y, { frame: moment.time * 8 });
  }
}

/** Light on the rail, by which the eye finds a grey cannon on grey ground. */
function drawUnderglow(painter: Painter, x: number): void {
  for (const reach of [14, 20, 28]) painter.rect(x - reach, FLOOR, 2 * reach, 3, "c", 0.45);
}

/** With one shot in flight at a time, the muzzle tells when the next is ready. */
function drawReadyLight(painter: Painter, { cannon }: Invaders, { time, lag }: Moment): void {
  painter.sprite("invaders/ready-light", cannon.x - cannon.vx * lag, MUZZLE_Y - 1, { frame: time * 8 });
}

/** Where a diver will strike: a mark on the floor, under a glow that shows above the cannon. */
function drawDiveMark(painter: Painter, x: number, time: number): void {
  for (const height of [14, 26, 40, 56]) painter.rect(x - 11, FLOOR - height, 22, height, "n", 0.13);
  painter.sprite("invaders/dive-mark", x, FLOOR - 5, { frame: time * 6 });
}
