import type { Painter } from "#engine/render/painter";
import type { RenderContext, View } from "#engine/render/view";
import type { Run } from "../model/run";
import { drawArena, drawBossGlow, drawBossRigging } from "./boss";
import { drawBacklight, drawVeil } from "./boss-entrance";
import { drawArenaPanels, drawHud } from "./hud/hud";
import { drawLasers } from "./lasers";
import { drawSectorFloor, drawSectorOverlays } from "./sector";
import { drawHitbox, drawShield } from "./ship-overlays";
import { drawSky } from "./sky";
import { drawSunbeam, drawWeapons } from "./weapons";

function drawTerrain(painter: Painter, run: Run, context: RenderContext): void {
  const { hunt, fight } = run;
  if (fight) drawArena(painter, fight, context);
  if (fight) drawBacklight(painter, fight);
  if (hunt) drawSectorFloor(painter, run, hunt, context);
}

export const view: View<Run> = {
  backdrop: drawSky,
  terrain: drawTerrain,
  pickups: drawSectorOverlays,
  playerShots: drawWeapons,
  enemies: drawBossRigging,
  player(painter: Painter, run: Run, context: RenderContext): void {
    drawBossGlow(painter, run, context);
    if (run.fight) drawVeil(painter, run, run.fight);
    if (run.fight && context.hud) drawArenaPanels(painter, run, run.fight);
    drawSunbeam(painter, run, context);
    drawShield(painter, run, context);
  },
  enemyBullets: drawLasers,
  hitbox: drawHitbox,
  hud: drawHud,
};
