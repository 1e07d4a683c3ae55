import { hash } from "#engine/art/noise";
import { STAGE_WIDTH } from "#engine/model/units";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { RenderContext, View } from "#engine/render/view";
import { type Bunker, isStanding } from "../model/defence/bunkers";
import { CAPSULE_SPEED, type Capsule } from "../model/defence/power-ups";
import { BUNKER_TOP, FLOOR, LANDING_LINE } from "../model/field";
import { landingThreat } from "../model/fleet/march";
import { isBeaming, isCharging } from "../model/mothership/attacks";
import type { Invaders } from "../model/state";
import { drawUnderAliens } from "./aliens";
import { drawCannonWords, drawOverCannons, drawUnderCannons } from "./cannons";
import { drawFinaleSky } from "./finale";
import { drawHud } from "./hud";
import { drawBeam, drawCharge, drawDamage, drawStatusOutline } from "./mothership";
import { POWER_UP_NAMES } from "./power-up-names";
import { drawWorld } from "./worlds";

const BUNKER_GLOW_ALPHA = 0.3;
/** A capsule's name fades over this many pixels of its fall, and is gone before it nears the cannon. */
const LABEL_FADE = 30;
const STREAKS = 28;

export const invadersView: View<Invaders> = {
  backdrop(painter: Painter, game: Invaders, context: RenderContext): void {
    drawWorld(painter, game, context);
    if (game.gauge.isOverdrive) drawRush(painter, "amber", context.time * 900);
    if (game.bonus) drawRush(painter, "violet", context.time * 260);
    if (game.finaleAge > 0) drawFinaleSky(painter, game, context.time);
  },

  terrain(painter: Painter, game: Invaders, { camera, time }: RenderContext): void {
    painter.strip("invaders/floor", camera.x, FLOOR, { frame: game.block.steps });
    drawLandingLine(painter, game, time);
    for (const bunker of game.bunkers) if (isStanding(bunker)) drawBunkerGlow(painter, bunker, time);
  },

  pickups(painter: Painter, game: Invaders, context: RenderContext): void {
    drawUnderAliens(painter, game, context);
    if (context.hud) for (const capsule of game.capsules) drawCapsuleName(painter, capsule, context.lag);
  },

  enemies(painter: Painter, game: Invaders, context: RenderContext): void {
    const { mothership } = game;
    if (mothership === null) return;
    drawStatusOutline(painter, game, mothership, context);
    if (isBeaming(mothership)) drawBeam(painter, mothership, context);
  },

  player: drawUnderCannons,

  effects(painter: Painter, game: Invaders, context: RenderContext): void {
    if (game.mothership) drawDamage(painter, game.mothership, context);
    drawOverCannons(painter, game, context);
  },

  enemyBullets(painter: Painter, game: Invaders, context: RenderContext): void {
    const { mothership } = game;
    drawCannonWords(painter, game, context);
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

function drawBunkerGlow(painter: Painter, { x, columns, cellSize }: Bunker, time: number): void {
  painter.sprite("invaders/lift", x + (columns * cellSize) / 2, FLOOR - 20, {
    frame: time * 8,
    alpha: BUNKER_GLOW_ALPHA,
  });
}

function drawCapsuleName(painter: Painter, { kind, x, y }: Capsule, lag: number): void {
  const alpha = Math.min(0.8, (BUNKER_TOP - y) / LABEL_FADE);
  painter.text(POWER_UP_NAMES[kind], x, y - CAPSULE_SPEED * lag - 18, {
    align: "centre",
    colour: "amberLight",
    alpha,
  });
}

/** The sky darkens, and faint streaks race up it. */
function drawRush(painter: Painter, hue: "amber" | "violet", travelled: number): void {
  painter.fill(`${hue}Deep`, 0.25);
  for (let streak = 0; streak < STREAKS; streak++) {
    const pace = 0.6 + hash(streak, 1);
    const y = FLOOR - ((travelled * pace + hash(streak, 2) * FLOOR) % (FLOOR + 60));
    painter.rect(((streak + hash(streak, 0)) * STAGE_WIDTH) / STREAKS, y, 1, 40 * pace, `${hue}Dark`, 0.5);
  }
}
