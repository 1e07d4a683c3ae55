import { isDown, KEY_FIRE } from "#engine/model/controller";
import type { Moving } from "#engine/model/sprites";
import { angleTo, polar } from "#engine/physics/trig";
import { distance, length, type Vector } from "#engine/physics/vector";
import type { Run } from "../run";
import { kindOf, type Ship } from "./ship";
import { SHOTS, shotSpeedOf } from "./shot-kinds";
import type { Targets } from "./targets";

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
export function aimGun(run: Run, targets: Targets): boolean {
  const { ship } = run;
  const [controller] = run.seats;
  const { aimsBy, aim } = controller;
  ship.isOnSticks = aimsBy !== "pointer";

  const isAiming = aimsBy === "stick" && isTilted(aim);
  const threat = ship.isOnSticks && !isAiming ? targets.threat(ship) : null;
  ship.aim = angleTo(ship, threat ? leadOf(ship, threat) : cursorOf(run));

  const firesItself = aimsBy === "stick" && threat !== null;
  return isAiming || firesItself || isDown(controller, "fire") || isDown(controller, KEY_FIRE);
}

/** About where a shot of the ship's gun would meet a target that flies straight on. */
export function leadOf(ship: Ship, target: Required<Moving>): Vector {
  return leadFrom(ship, target, shotSpeedOf(ship, SHOTS[kindOf(ship).gun.shot]));
}

export function leadFrom(from: Vector, target: Required<Moving>, speed: number): Vector {
  const flight = distance(target, from) / speed;
  return { x: target.x + target.vx * flight, y: target.y + target.vy * flight };
}
