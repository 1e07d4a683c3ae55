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

function drawTerrain(painter: Painter, run: Run, moment: Moment): void {
  const { space, hunt, fight } = run;
  if (fight) drawArena(painter, fight, moment);
  if (!hunt) return;

  drawDust(painter, run.camera, moment);
  drawEdge(painter, space, moment);
  drawGate(painter, hunt, moment.time);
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
