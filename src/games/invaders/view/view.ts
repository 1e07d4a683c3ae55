import { hash } from "#engine/art/noise";
import { STAGE_WIDTH } from "#engine/model/units";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { RenderContext, View } from "#engine/render/view";
import { type Bunker, isStanding } from "../model/defence/bunkers";
import { FLOOR, LANDING_LINE } from "../model/field";
import { landingThreat } from "../model/fleet/march";
import { isBeaming, isCharging } from "../model/mothership/attacks";
import { bunkerAlpha } from "../model/sprites";
import type { Invaders } from "../model/state";
import { drawUnderAliens } from "./aliens";
import { drawOverCannons, drawUnderCannons } from "./cannons";
import { drawFinaleSky } from "./finale";
import { drawHud } from "./hud";
import { drawLabels } from "./labels";
import { drawBeam, drawCharge, drawDamage, drawStatusOutline } from "./mothership";
import { drawWorld } from "./worlds";

const BUNKER_GLOW_ALPHA = 0.3;
const STREAKS = 28;

export const invadersView: View<Invaders> = {
  backdrop(painter: Painter, game: Invaders, context: RenderContext): void {
    drawWorld(painter, game, context);
    if (game.gauge.isOverdrive) drawRush(painter, "amber", context.time * 900);
    if (game.bonus) drawRush(painter, "violet", context.time * 260);
  },

  terrain(painter: Painter, game: Invaders, { camera, time }: RenderContext): void {
    if (game.finaleAge > 0) drawFinaleSky(painter, game, time);
    painter.strip("invaders/floor", camera.x, FLOOR, { frame: game.block.steps });
    drawLandingLine(painter, game, time);
    if (bunkerAlpha(game) < 1) return;
    for (const bunker of game.bunkers) if (isStanding(bunker)) drawBunkerGlow(painter, bunker, time);
  },

  pickups(painter: Painter, game: Invaders, context: RenderContext): void {
    drawUnderAliens(painter, game, context);
    for (const capsule of game.capsules) painter.light(capsule, "amber", 24, pulse(context.time, 6, 0.2));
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
    if (context.hud) drawLabels(painter, game, context);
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

/** The sky darkens, and faint streaks race up it. */
function drawRush(painter: Painter, hue: "amber" | "violet", travelled: number): void {
  painter.fill("black", 0.45);
  for (let height = 20; height <= 100; height += 20)
    painter.rect(0, FLOOR - height, STAGE_WIDTH, height, `${hue}Deep`, 0.1);
  for (let streak = 0; streak < STREAKS; streak++) {
    const pace = 0.6 + hash(streak, 1);
    const y = FLOOR - ((travelled * pace + hash(streak, 2) * FLOOR) % (FLOOR + 60));
    painter.rect(((streak + hash(streak, 0)) * STAGE_WIDTH) / STREAKS, y, 1, 40 * pace, `${hue}Dark`, 0.5);
  }
}
