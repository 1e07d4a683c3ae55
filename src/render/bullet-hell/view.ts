import { isInView } from "../../model/modes/bullet-hell/camera";
import type { Run } from "../../model/modes/bullet-hell/run";
import type { Painter } from "../painter";
import type { Moment, View } from "../view";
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

function drawTerrain(painter: Painter, run: Run, moment: Moment): void {
  const { space, hunt, fight } = run;
  if (fight) drawArena(painter, fight, moment);
  if (!hunt) return;

  drawDust(painter, run.camera, moment);
  drawEdge(painter, space, moment);
  if (isInView(run, hunt.plan.gate, GATE_REACH)) drawGate(painter, hunt, moment.time);
  drawSites(painter, run, hunt, moment);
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
