import { perSecond } from "#engine/model/units";
import { disc } from "#engine/physics/collider";
import { angleTo, degrees, polar, QUARTER_TURN, wrapAngle } from "#engine/physics/trig";
import { clamp, distance, length, lerp, type Vector } from "#engine/physics/vector";
import { flowAt } from "../hazards/hazards";
import { HULL_RADIUS } from "../player/ship";
import type { Run } from "../run";
import { settle } from "../sector/space";
import { type Enemy, isAimLocked } from "./enemy";
import { ENEMY_KINDS } from "./enemy-kinds";

/** Within this many pixels of its range, an enemy turns from closing in to circling. */
const RANGE_SLACK = 60;
const GRIP = 0.06;
const TURN_RATE: number = perSecond(degrees(220));
const RAM_SPEED: number = perSecond(300);

export function shoveAside({ space, ship }: Run, enemy: Enemy): void {
  const hull = { x: ship.x, y: ship.y, shape: disc(HULL_RADIUS) };
  space.enemies.move(enemy, settle(space, { x: enemy.x, y: enemy.y, radius: enemy.shape.reach }, [hull]));
}

export function face(enemy: Enemy, ship: Vector): void {
  if (ENEMY_KINDS[enemy.kind].isRound || isAimLocked(enemy)) return;
  enemy.rotation += clamp(wrapAngle(angleTo(enemy, ship) - enemy.rotation), -TURN_RATE, TURN_RATE);
}

export function travel(run: Run, enemy: Enemy): void {
  const { space } = run;
  const { x: vx, y: vy } = nextVelocity(enemy, run.ship, flowAt(run, enemy));
  const wanted = { x: enemy.x + vx, y: enemy.y + vy, radius: enemy.shape.reach };
  const neighbours = space.enemies.near(wanted).filter((other) => other !== enemy);
  const to = settle(space, wanted, neighbours);

  enemy.vx = to.x - enemy.x;
  enemy.vy = to.y - enemy.y;
  space.enemies.move(enemy, to);
  if (length(enemy.vx, enemy.vy) < length(vx, vy) / 4) enemy.circling *= -1;
}

/** It closes in or backs off to its range, and circles there. It holds still to aim along a line, or to haul. */
function nextVelocity(enemy: Enemy, ship: Vector, flow: Vector): Vector {
  const { speed, range, showsLine } = ENEMY_KINDS[enemy.kind];
  if (enemy.phase === "ram") return polar(enemy.rotation, RAM_SPEED);
  if (enemy.phase === "haul" || (enemy.phase === "wind-up" && showsLine)) return { x: 0, y: 0 };

  const closing = clamp((distance(enemy, ship) - range) / RANGE_SLACK, -0.9, 0.9);
  const wanted = polar(
    angleTo(enemy, ship) + enemy.circling * (1 - closing) * QUARTER_TURN,
    perSecond(speed),
  );
  return { x: lerp(enemy.vx, wanted.x + flow.x, GRIP), y: lerp(enemy.vy, wanted.y + flow.y, GRIP) };
}
