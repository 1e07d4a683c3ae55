import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { touchesCircle } from "#engine/physics/collider";
import { isInView } from "../camera";
import { BULLET_MARGIN } from "../hostile-fire/bullets";
import { hurtShip } from "../player/damage";
import { hullOf } from "../player/ship";
import type { Run } from "../run";
import { raiseAlarm } from "./alarm";
import type { Enemy } from "./enemy";
import { ENEMY_ATTACKS, markDestination } from "./enemy-attacks";
import { ENEMY_KINDS, isFort } from "./enemy-kinds";
import { face, shoveAside, travel } from "./movement";
import { restTicks } from "./pace";

/** Only the enemies in the ship's QUID and the eight beside it are awake. The rest cost nothing. */
export function moveEnemies(run: Run): void {
  const { ship } = run;
  const awake = run.space.enemies.around(ship);
  raiseAlarm(run, awake);

  for (const enemy of awake) {
    if (enemy.flashTimer > 0) enemy.flashTimer--;
    if (enemy.isAlert) pursue(run, enemy);
    else standDown(enemy);

    if (!touchesCircle(enemy, hullOf(ship))) continue;
    if (enemy.isAlert) hurtShip(run, enemy);
    else shoveAside(run, enemy);
  }
}

function pursue(run: Run, enemy: Enemy): void {
  face(enemy, run.ship);
  if (!isFort(enemy.kind)) travel(run, enemy);
  if (enemy.timer > 0) enemy.timer--;
  else nextPhase(run, enemy);
}

function standDown(enemy: Enemy): void {
  enemy.vx = 0;
  enemy.vy = 0;
  enemy.phase = "rest";
  enemy.destination = null;
}

/** Rest, wind up, attack. An enemy that is off the screen holds its fire, unless a line gives warning. */
function nextPhase(run: Run, enemy: Enemy): void {
  const { reload, windUp, showsLine } = ENEMY_KINDS[enemy.kind];
  const mayAttack = isInView(run, enemy, showsLine ? BULLET_MARGIN / 2 : 0);

  if (enemy.phase !== "rest") {
    const isDue = enemy.phase === "wind-up" && mayAttack;
    enemy.phase = "rest";
    enemy.timer = restTicks(run, reload);
    if (isDue) ENEMY_ATTACKS[enemy.kind](run, enemy);
    enemy.destination = null;
  } else if (mayAttack) {
    enemy.phase = "wind-up";
    enemy.timer = seconds(windUp);
    enemy.destination = markDestination(run, enemy);
    if (showsLine) emit(run, "enemy-warning", enemy);
  }
}
