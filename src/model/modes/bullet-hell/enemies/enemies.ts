import { disc, isWithin, touchesCircle } from "../../../../physics/collider";
import { angleTo, degrees, polar, QUARTER_TURN, wrapAngle } from "../../../../physics/trig";
import { clamp, distance, length, lerp, nearestFirst, type Vector } from "../../../../physics/vector";
import { byDifficulty } from "../../../setup";
import { perSecond, seconds } from "../../../units";
import { emit } from "../../../world";
import { isInView } from "../camera";
import { BULLET_MARGIN } from "../hostile-fire/bullets";
import { hurtShip } from "../player/damage";
import { HULL_RADIUS } from "../player/ship";
import type { Run } from "../run";
import { mostPursuers } from "../sector/hunt";
import { settle } from "../sector/space";
import { blinkDestination, ENEMY_ATTACKS } from "./enemy-attacks";
import { ENEMY_KINDS, type Enemy } from "./enemy-kinds";

/** In pixels: an awake enemy gives chase inside the first range, and gives up beyond the second. */
const NOTICE_RANGE = 350;
const FORGET_RANGE = 560;
/** Within this many pixels of its range, an enemy turns from closing in to circling. */
const RANGE_SLACK = 60;
const GRIP = 0.06;
const TURN_RATE: number = perSecond(degrees(220));
const RAM_SPEED: number = perSecond(300);
/** A warning line stops following the ship this long before the attack. */
const LOCK_TICKS: number = seconds(0.55);

/** Only the enemies in the ship's QUID and the eight beside it are awake. The rest cost nothing. */
export function moveEnemies(run: Run): void {
  const { ship } = run;
  const awake = run.space.enemies.around(ship);
  raiseAlarm(run, awake);

  for (const enemy of awake) {
    if (enemy.flashTimer > 0) enemy.flashTimer--;
    if (enemy.isAlert) pursue(run, enemy);
    else standDown(enemy);

    if (!touchesCircle(enemy, { x: ship.x, y: ship.y, radius: HULL_RADIUS })) continue;
    if (enemy.isAlert) hurtShip(run, enemy);
    else shoveAside(run, enemy);
  }
}

export function isAimLocked(enemy: Enemy): boolean {
  const isAboutToAttack = enemy.phase === "wind-up" && enemy.timer <= LOCK_TICKS;
  return enemy.phase === "ram" || (isAboutToAttack && ENEMY_KINDS[enemy.kind].showsLine === true);
}

/** The nearest enemies notice the ship first. One that is shot needs no telling. */
function raiseAlarm(run: Run, awake: readonly Enemy[]): void {
  const { ship } = run;
  for (const enemy of awake) enemy.isAlert &&= isWithin(enemy, ship, FORGET_RANGE) && !run.ending;

  const vacancies = mostPursuers(run) - awake.filter(({ isAlert }) => isAlert).length;
  if (vacancies <= 0 || run.ending) return;

  const unaware = awake.filter((enemy) => !enemy.isAlert && isWithin(enemy, ship, NOTICE_RANGE));
  unaware.sort(nearestFirst(ship));
  for (const enemy of unaware.slice(0, vacancies)) {
    enemy.isAlert = true;
    if (isInView(run, enemy)) emit(run, "enemy-alerted", enemy);
  }
}

function pursue(run: Run, enemy: Enemy): void {
  face(enemy, run.ship);
  travel(run, enemy);
  if (enemy.timer > 0) enemy.timer--;
  else nextPhase(run, enemy);
}

function standDown(enemy: Enemy): void {
  enemy.vx = 0;
  enemy.vy = 0;
  enemy.phase = "rest";
  enemy.destination = null;
}

function shoveAside({ space, ship }: Run, enemy: Enemy): void {
  const hull = { x: ship.x, y: ship.y, shape: disc(HULL_RADIUS) };
  space.enemies.move(enemy, settle(space, { x: enemy.x, y: enemy.y, radius: enemy.shape.reach }, [hull]));
}

function face(enemy: Enemy, ship: Vector): void {
  if (ENEMY_KINDS[enemy.kind].isRound || isAimLocked(enemy)) return;
  enemy.rotation += clamp(wrapAngle(angleTo(enemy, ship) - enemy.rotation), -TURN_RATE, TURN_RATE);
}

function travel(run: Run, enemy: Enemy): void {
  const { space } = run;
  const { x: vx, y: vy } = nextVelocity(enemy, run.ship);
  const wanted = { x: enemy.x + vx, y: enemy.y + vy, radius: enemy.shape.reach };
  const neighbours = space.enemies.near(wanted).filter((other) => other !== enemy);
  const to = settle(space, wanted, neighbours);

  enemy.vx = to.x - enemy.x;
  enemy.vy = to.y - enemy.y;
  space.enemies.move(enemy, to);
  if (length(enemy.vx, enemy.vy) < length(vx, vy) / 4) enemy.circling *= -1;
}

/** It closes in or backs off to its range, and circles there. It holds still to aim along a line. */
function nextVelocity(enemy: Enemy, ship: Vector): Vector {
  const { speed, range, showsLine } = ENEMY_KINDS[enemy.kind];
  if (enemy.phase === "ram") return polar(enemy.rotation, RAM_SPEED);
  if (enemy.phase === "wind-up" && showsLine) return { x: 0, y: 0 };

  const closing = clamp((distance(enemy, ship) - range) / RANGE_SLACK, -0.9, 0.9);
  const wanted = polar(
    angleTo(enemy, ship) + enemy.circling * (1 - closing) * QUARTER_TURN,
    perSecond(speed),
  );
  return { x: lerp(enemy.vx, wanted.x, GRIP), y: lerp(enemy.vy, wanted.y, GRIP) };
}

/** Rest, wind up, attack. An enemy that is off the screen holds its fire, unless a line gives warning. */
function nextPhase(run: Run, enemy: Enemy): void {
  const { reload, windUp, showsLine } = ENEMY_KINDS[enemy.kind];
  const mayAttack = isInView(run, enemy, showsLine ? BULLET_MARGIN / 2 : 0);

  if (enemy.phase !== "rest") {
    const isDue = enemy.phase === "wind-up" && mayAttack;
    enemy.phase = "rest";
    enemy.timer = seconds(reload * byDifficulty(run.setup.difficulty)(1.7, 1, 0.75, 0.5));
    if (isDue) ENEMY_ATTACKS[enemy.kind](run, enemy);
    enemy.destination = null;
  } else if (mayAttack) {
    enemy.phase = "wind-up";
    enemy.timer = seconds(windUp);
    if (enemy.kind === "blinker") enemy.destination = blinkDestination(run, enemy);
    if (showsLine) emit(run, "enemy-warning", enemy);
  }
}
