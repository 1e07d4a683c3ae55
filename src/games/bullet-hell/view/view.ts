import type { Painter } from "#engine/render/painter";
import type { RenderContext, View } from "#engine/render/view";
import { isInView } from "../model/camera";
import type { Run } from "../model/run";
import { drawArena, drawBossGlow, drawBossRigging } from "./boss";
import { drawEnemyOverlays } from "./enemy-overlays";
import { drawGate } from "./gate";
import { drawHud } from "./hud/hud";
import { drawLasers } from "./lasers";
import { drawMapEdge } from "./map-edge";
import { drawHitbox, drawShield } from "./ship-overlays";
import { drawSites } from "./sites";
import { drawDust, drawSky } from "./sky";
import { drawWeapons } from "./weapons";

/** In pixels: the gate, its ring and its words lie within this of its centre. */
const GATE_REACH = 80;

function drawTerrain(painter: Painter, run: Run, context: RenderContext): void {
  const { space, hunt, fight } = run;
  if (fight) drawArena(painter, fight, context);
  if (!hunt) return;

  drawDust(painter, run.camera, context);
  drawMapEdge(painter, space, context);
  if (isInView(run, hunt.plan.gate, GATE_REACH)) drawGate(painter, hunt, context.time);
  drawSites(painter, run, hunt, context);
}

export const view: View<Run> = {
  backdrop: drawSky,
  terrain: drawTerrain,
  pickups: drawEnemyOverlays,
  playerShots: drawWeapons,
  enemies: drawBossRigging,
  player(painter: Painter, run: Run, context: RenderContext): void {
    drawBossGlow(painter, run, context);
    drawShield(painter, run, context);
  },
  enemyBullets: drawLasers,
  hitbox: drawHitbox,
  hud: drawHud,
};
