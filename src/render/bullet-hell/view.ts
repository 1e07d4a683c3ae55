import type { Run } from "../../model/modes/bullet-hell/run";
import type { View } from "../view";
import { drawBoss } from "./boss-figures";
import { drawHud } from "./hud";
import { drawCore, drawShield } from "./ship-marks";
import { drawSky, drawTerrain } from "./terrain";
import { drawLasers, drawWindUps } from "./warnings";

export const view: View<Run> = {
  backdrop: drawSky,
  terrain: drawTerrain,
  pickups: drawWindUps,
  enemies: drawBoss,
  player: drawShield,
  enemyBullets: drawLasers,
  hitbox: drawCore,
  hud: drawHud,
};
