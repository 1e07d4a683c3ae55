import { SHADES } from "#engine/art/palette";
import { drawnAt } from "#engine/model/motion";
import { QUARTER_TURN } from "#engine/physics/trig";
import { drawOutline, drawWarningRing, pulse } from "#engine/render/highlights";
import type { Painter, TextStyle } from "#engine/render/painter";
import type { RenderContext, View } from "#engine/render/view";
import { type Bunker, isStanding } from "../model/defence/bunkers";
import { type Cannon, isLoaded, MUZZLE_Y } from "../model/defence/cannon";
import { CAPSULE_SPEED, WEAPON_TICKS } from "../model/defence/power-ups";
import { FLOOR, LANDING_LINE } from "../model/field";
import { type Alien, alienSheet } from "../model/fleet/aliens";
import type { Dive } from "../model/fleet/divers";
import { landingThreat } from "../model/fleet/march";
import { isBeaming, isCharging } from "../model/mothership/attacks";
import type { Invaders } from "../model/state";
import { drawHud } from "./hud";
import { drawBeam, drawCharge, drawDamage, drawStatusOutline } from "./mothership";
import { POWER_UP_NAMES } from "./power-up-names";
import { drawWorld } from "./worlds";

const CAPSULE_LABEL: TextStyle = { align: "centre", colour: "amberLight", alpha: 0.8 };
const BUNKER_GLOW_ALPHA = 0.3;
/** In pixels. */
const WEAPON_GAUGE_WIDTH = 40;

export const invadersView: View<Invaders> = {
  backdrop: drawWorld,

  terrain(painter: Painter, game: Invaders, { camera, time }: RenderContext): void {
    painter.strip("invaders/floor", camera.x, FLOOR, { frame: game.block.steps });
    drawLandingLine(painter, game, time);
    for (const bunker of game.bunkers) if (isStanding(bunker)) drawBunkerGlow(painter, bunker, time);
  },

  pickups(painter: Painter, { aliens, block, capsules }: Invaders, context: RenderContext): void {
    for (const alien of aliens) {
      const { dive } = alien;
      if (alien.carriesPowerUp && !dive && block.steps > 0) drawCarrier(painter, alien, block.steps, context);
      if (dive?.phase === "warning") drawWarningRing(painter, alien, 8, 1 - dive.age / dive.ticks);
      if (dive?.phase === "swoop") drawSwoop(painter, alien, dive, context);
    }
    for (const { kind, x, y } of capsules) {
      painter.text(POWER_UP_NAMES[kind], x, y - CAPSULE_SPEED * context.lag - 18, CAPSULE_LABEL);
    }
  },

  enemies(painter: Painter, { mothership }: Invaders, context: RenderContext): void {
    if (mothership === null) return;
    drawStatusOutline(painter, mothership, context);
    if (isBeaming(mothership)) drawBeam(painter, mothership, context);
  },

  player(painter: Painter, { cannon }: Invaders, { lag }: RenderContext): void {
    if (cannon.wreckTimer === 0) drawUnderglow(painter, cannon, lag);
  },

  effects(painter: Painter, game: Invaders, context: RenderContext): void {
    if (game.mothership) drawDamage(painter, game.mothership, context);
    if (isLoaded(game)) drawReadyLight(painter, game, context);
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

  painter.strip("invaders/landing-line", 0, LANDING_LINE, { alpha: (0.3 + nearness) * pulse(time, 8) });
}

/** An alien that carries a power-up has a halo, and two sparks that circle it. */
function drawCarrier(painter: Painter, alien: Alien, frame: number, context: RenderContext): void {
  drawOutline(painter, alienSheet(alien), drawnAt(alien, context.lag), {
    colour: "amberLight",
    frame,
    alpha: pulse(context.time, 6),
  });

  for (const side of [-1, 1]) {
    const x = alien.x + side * 15 * Math.cos(context.time * 4);
    const y = alien.y + side * 11 * Math.sin(context.time * 4);
    painter.sprite("invaders/mote", x, y, { frame: context.time * 8 });
  }
}

function drawBunkerGlow(painter: Painter, { x, columns, cellSize }: Bunker, time: number): void {
  painter.sprite("invaders/lift", x + (columns * cellSize) / 2, FLOOR - 20, {
    frame: time * 8,
    alpha: BUNKER_GLOW_ALPHA,
  });
}

/** A glow on the rail that makes the cannon easy to find, and a gauge of its weapon's time. */
function drawUnderglow(painter: Painter, { x, vx, weapon }: Cannon, lag: number): void {
  const middle = x - vx * lag;
  for (let reach = 14; reach <= 28; reach += 7)
    painter.rect(middle - reach, FLOOR, 2 * reach, 3, "cyan", 0.45);
  if (weapon === null) return;

  const left = middle - WEAPON_GAUGE_WIDTH / 2;
  painter.bar(left, FLOOR + 5, WEAPON_GAUGE_WIDTH, 4, weapon.ticks / WEAPON_TICKS, SHADES.amber);
}

/** With one shot in flight at a time, the muzzle tells when the next is ready. */
function drawReadyLight(painter: Painter, { cannon }: Invaders, { time, lag }: RenderContext): void {
  painter.sprite("invaders/ready-light", cannon.x - cannon.vx * lag, MUZZLE_Y - 1, { frame: time * 8 });
}

/** A hot trail behind a diver, and where it will strike: a mark on the floor, under a glow that shows above the cannon. */
function drawSwoop(painter: Painter, diver: Alien, { targetX }: Dive, { time, lag }: RenderContext): void {
  const rotation = Math.atan2(diver.vy, diver.vx) - QUARTER_TURN;
  for (let ghost = 3; ghost > 0; ghost--) {
    const { x, y } = drawnAt(diver, lag + ghost * 1.5);
    painter.sprite(alienSheet(diver), x, y, { rotation, colour: "pink", alpha: 0.6 / ghost });
  }

  for (let height = 14; height <= 56; height += 14)
    painter.rect(targetX - 11, FLOOR - height, 22, height, "pinkDark", 0.13);
  painter.sprite("invaders/dive-mark", targetX, FLOOR - 5, { frame: time * 6 });
}
