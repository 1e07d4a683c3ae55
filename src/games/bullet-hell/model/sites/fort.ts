import { emit } from "#engine/model/world";
import { BREAK_HIT_STOP } from "../boss-fight";
import { isInView } from "../camera";
import type { Enemy } from "../enemies/enemy";
import { ENEMY_KINDS, type FortName } from "../enemies/enemy-kinds";
import { clearFire } from "../player/blast";
import type { Run } from "../run";
import { type Barrage, runScripts, startScript } from "../scripts";
import type { Space } from "../sector/space";
import { FORT_PATTERNS } from "./fort-patterns";
import type { Place } from "./site";

/** A large enemy with a pattern of its own, like one attack of a boss. */
export interface Fort extends Place {
  readonly name: FortName;
  readonly enemy: Enemy;
  readonly barrage: Barrage;
}

export function createFort(space: Space, place: Place, enemy: Enemy, name: FortName): Fort {
  const post = { x: place.x, y: place.y };
  space.enemies.add(enemy);
  return {
    ...place,
    name,
    enemy,
    barrage: { gunner: { ...post, post, chargeTimer: 0 }, scripts: [], error: null },
  };
}

/** A fort fires while any of it is on the screen, after a charge-up. Returns true once it has fallen. */
export function updateFort(run: Run, { name, enemy, barrage }: Fort): boolean {
  if (enemy.health <= 0) {
    barrage.scripts = [];
    clearFire(run);
    run.hitStop = BREAK_HIT_STOP;
    emit(run, "fort-fell", enemy, { sheet: ENEMY_KINDS[name].sheet });
    return true;
  }

  if (barrage.gunner.chargeTimer > 0) barrage.gunner.chargeTimer--;
  if (!isInView(run, enemy, enemy.shape.reach)) barrage.scripts = [];
  else {
    enemy.isAlert = true;
    if (barrage.scripts.length === 0) startScript(run, barrage, FORT_PATTERNS[name]);
    runScripts(run, barrage);
  }
  return false;
}
