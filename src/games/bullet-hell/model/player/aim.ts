import { isDown, KEY_FIRE } from "#engine/model/controller";
import { nearestTo } from "#engine/model/least-by";
import type { Moving } from "#engine/model/sprites";
import { angleTo, polar } from "#engine/physics/trig";
import { distance, length, type Vector } from "#engine/physics/vector";
import { isInView } from "../camera";
import type { Enemy } from "../enemies/enemy";
import type { Run } from "../run";
import { isInLineOfFire } from "../sector/space";
import { SHOT_SPEED } from "./shot-kinds";

/** In pixels: how far from the ship a stick puts the cursor, and so how far it teleports. */
const STICK_REACH = 120;

function isTilted({ x, y }: Vector): boolean {
  return x !== 0 || y !== 0;
}

/** The point of the world under the cursor. A still mouse is carried along by the camera. */
export function cursorOf(run: Run): Vector {
  const { ship, camera } = run;
  const [{ pointer, aim, move }] = run.seats;
  if (!ship.isOnSticks) return { x: camera.x + pointer.x, y: camera.y + pointer.y };

  // A thumb leaves the aiming stick to press Teleport, so then the flying stick leads.
  const way = [aim, move].find(isTilted) ?? polar(ship.heading, 1);
  const scale = STICK_REACH / length(way.x, way.y);
  return { x: ship.x + way.x * scale, y: ship.y + way.y * scale };
}

/**
 * Turns the gun, and tells whether it should fire. On sticks, a gun that nobody aims looks after itself, which leaves
 * the right thumb free for Focus, Teleport and Bomb. The keyboard's Fire aims the same way, but only fires while held.
 */
export function aimGun(run: Run): boolean {
  const { ship } = run;
  const [controller] = run.seats;
  const { aimsBy, aim } = controller;
  ship.isOnSticks = aimsBy !== "pointer";

  const isAiming = aimsBy === "stick" && isTilted(aim);
  const threat = ship.isOnSticks && !isAiming ? nearestThreat(run, ship) : undefined;
  ship.aim = angleTo(ship, threat ?? cursorOf(run));

  const firesItself = aimsBy === "stick" && threat !== undefined;
  return isAiming || firesItself || isDown(controller, "fire") || isDown(controller, KEY_FIRE);
}

/** Where a gun that aims itself would shoot: at a boss under attack, or the nearest pursuer in plain view. */
export function nearestThreat(run: Run, from: Vector): Vector | undefined {
  const { fight, space } = run;
  if (fight) return fight.phase === "attack" ? fight.boss : undefined;

  const isThreat = (enemy: Enemy): boolean =>
    enemy.isAlert && isInView(run, enemy) && isInLineOfFire(space, from, enemy);
  const enemy = nearestTo(from, space.enemies.around(from).filter(isThreat));
  return enemy && leadOf(from, enemy);
}

/** About where a shot would meet a target that flies straight on. */
export function leadOf(from: Vector, target: Required<Moving>): Vector {
  const flight = distance(target, from) / SHOT_SPEED;
  return { x: target.x + target.vx * flight, y: target.y + target.vy * flight };
}
