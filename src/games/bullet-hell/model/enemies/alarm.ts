import { byDifficulty } from "#engine/model/setup";
import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { isWithin } from "#engine/physics/collider";
import { nearestFirst } from "#engine/physics/vector";
import { isInView } from "../camera";
import type { Run } from "../run";
import type { Enemy } from "./enemy";

/** In pixels: an awake enemy gives chase inside the first range, and gives up beyond the second. */
const NOTICE_RANGE = 350;
const FORGET_RANGE = 560;

/** The nearest enemies notice the ship first. One that is shot is alerted in `strike`. */
export function raiseAlarm(run: Run, awake: readonly Enemy[]): void {
  const { ship } = run;
  const unaware: Enemy[] = [];
  let pursuers = 0;

  for (const enemy of awake) {
    enemy.isAlert &&= isWithin(enemy, ship, FORGET_RANGE) && !run.ending;
    if (enemy.isAlert) pursuers++;
    else if (isWithin(enemy, ship, NOTICE_RANGE)) unaware.push(enemy);
  }
  if (unaware.length === 0 || run.ending) return;

  const vacancies = Math.max(0, mostPursuers(run) - pursuers);
  unaware.sort(nearestFirst(ship));
  for (const enemy of unaware.slice(0, vacancies)) {
    enemy.isAlert = true;
    if (isInView(run, enemy)) emit(run, "enemy-alerted", enemy);
  }
}

/** How many enemies may give chase at once. A sector starts calm, and its alarm spreads with time and kills. */
function mostPursuers({ hunt, setup }: Run): number {
  const pace = seconds(byDifficulty(setup.difficulty)(8, 6, 4, 2));
  return hunt ? Math.floor(hunt.age / pace) + hunt.kills : 0;
}
