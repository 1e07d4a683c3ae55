import { byDifficulty } from "#engine/model/setup";
import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { isWithin } from "#engine/physics/collider";
import { nearestFirst } from "#engine/physics/vector";
import { isInView } from "../camera";
import { isShipHidden } from "../hazards/fog";
import type { Run } from "../run";
import type { Enemy } from "./enemy";
import { ENEMY_KINDS, isFort } from "./enemy-kinds";

/** In pixels: an awake enemy gives chase inside the first range, and gives up beyond the second. */
const NOTICE_RANGE = 350;
const FORGET_RANGE = 560;
/** In pixels: further off than this, a ship in fog is lost to any enemy that it has not hurt. */
const FOG_RANGE = 120;

/** The nearest enemies notice the ship first. One that is shot is alerted in `strike`. */
export function raiseAlarm(run: Run, awake: readonly Enemy[]): void {
  const { ship } = run;
  const unaware: Enemy[] = [];
  const isHidden = isShipHidden(run);
  let pursuers = 0;

  for (const enemy of awake) {
    const isBlind = isHidden && !isWithin(enemy, ship, FOG_RANGE) && !isProvoked(enemy);
    enemy.isAlert &&= isWithin(enemy, ship, FORGET_RANGE) && !isBlind && !run.ending;
    if (enemy.isAlert) pursuers++;
    else if (isWithin(enemy, ship, NOTICE_RANGE) && !isBlind) unaware.push(enemy);
  }
  if (unaware.length === 0 || run.ending) return;

  const vacancies = Math.max(0, mostPursuers(run) - pursuers);
  unaware.sort(nearestFirst(ship));
  for (const enemy of unaware.slice(0, vacancies)) {
    enemy.isAlert = true;
    if (isInView(run, enemy)) emit(run, "enemy-alerted", enemy);
  }
}

/** Fog does not shake off one that is hurt or attacking, nor a stalker, which lives in it. */
function isProvoked({ kind, health, phase }: Enemy): boolean {
  return health < ENEMY_KINDS[kind].health || phase !== "rest" || kind === "stalker" || isFort(kind);
}

/** How many enemies may give chase at once. A sector starts calm, and its alarm spreads with time and kills. */
function mostPursuers({ hunt, setup }: Run): number {
  const pace = seconds(byDifficulty(setup.difficulty)(8, 6, 4, 2));
  return hunt ? Math.floor(hunt.age / pace) + hunt.kills : 0;
}
