import { seconds } from "#engine/model/units";
import { atan2, degrees, pointAlong } from "#engine/physics/trig";
import { length } from "#engine/physics/vector";
import { isInView, viewOf } from "../camera";
import { createEnemy } from "../enemies/enemy";
import { ENEMY_KINDS } from "../enemies/enemy-kinds";
import type { Run } from "../run";
import type { Hunt } from "./hunt";
import { nearestFreeSpot } from "./space";

const LONGEST_LULL: number = seconds(6);
/** In pixels a tick. A ship slower than this is resting, and is left in peace. */
const CRUISING = 0.5;
/** In pixels: just off the screen, whichever way the ship is flying. */
const RANGE = 430;
/** From the ship's course. One comes from behind, in case the map ends ahead. */
const BEARINGS: readonly number[] = [-20, 0, 20, 180].map(degrees);

/** A ship that flies too long through space that it has cleared meets a few mites, which pay nothing. */
export function spawnAmbush(run: Run, hunt: Hunt): void {
  const { ship, space, random } = run;
  if (space.enemies.within(viewOf(run.camera)).length > 0) hunt.lull = 0;
  else if (length(ship.vx, ship.vy) > CRUISING) hunt.lull++;
  if (hunt.lull < LONGEST_LULL) return;

  hunt.lull = 0;
  for (const bearing of BEARINGS) {
    const wanted = pointAlong(ship, atan2(ship.vy, ship.vx) + bearing, RANGE);
    const spot = nearestFreeSpot(space, { ...wanted, radius: ENEMY_KINDS.mite.shape.reach });
    if (!isInView(run, spot)) space.enemies.add(createEnemy("mite", spot, ++run.lastId, random, true));
  }
}
