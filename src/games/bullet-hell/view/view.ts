import type { Painter } from "#engine/render/painter";
import type { RenderContext, View } from "#engine/render/view";
import { isInView } from "../model/camera";
import type { Run } from "../model/run";
import { drawArena, drawBoss } from "./boss";
import { drawEdge } from "./edge";
import { drawEnemyMarks } from "./enemy-marks";
import { drawGate } from "./gate";
import { drawHud } from "./hud/hud";
import { drawLasers } from "./lasers";
import { drawCore, drawShield } from "./ship-marks";
import { drawSites } from "./sites";
import { drawDust, drawSky } from "./sky";

/** In pixels: the gate, its ring and its words lie within this of its centre. */
const GATE_REACH = 80;

function drawTerrain(painter: Painter, run: Run, context: RenderContext): void {
  const { space, hunt, fight } = run;
  if (fight) drawArena(painter, fight, context);
  if (!hunt) return;

  drawDust(painter, run.camera, context);
  drawEdge(painter, space, context);
  if (isInView(run, hunt.plan.gate, GATE_REACH)) drawGate(painter, hunt, context.time);
  drawSites(painter, run, hunt, context);
}

export const view: View<Run> = {
  backdrop: drawSky,
  terrain: drawTerrain,
  pickups: drawEnemyMarks,
  enemies: drawBoss,
  player: drawShield,
  enemyBullets: drawLasers,
  hitbox: drawCore,
  hud: drawHud,
};
