import type { Run } from "../../model/modes/bullet-hell/run";
import type { View } from "../view";
import { drawBoss } from "./boss-figures";
import { drawEnemyMarks } from "./enemy-marks";
import { drawHud } from "./hud/hud";
import { drawLasers } from "./lasers";
import { drawCore, drawShield } from "./ship-marks";
import { drawSky } from "./sky";
import { drawTerrain } from "./terrain";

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
