import { angleTo, polar } from "../../../../physics/trig";
import { length, type Vector } from "../../../../physics/vector";
import type { Run } from "../run";

/** In pixels: how far from the ship a stick puts the cursor, and so how far it teleports. */
const STICK_REACH = 120;

export function isAimingStick({ seats: [{ aim, pointerAims }] }: Run): boolean {
  return !pointerAims && (aim.x !== 0 || aim.y !== 0);
}

/** The point of the world under the cursor. A still mouse is carried along by the camera. */
export function cursorOf(run: Run): Vector {
  const { ship, camera } = run;
  const [{ pointer, pointerAims, aim, move }] = run.seats;
  if (pointerAims) return { x: camera.x + pointer.x, y: camera.y + pointer.y };

  // A thumb leaves the aiming stick to press Teleport, so then the flying stick leads.
  const way = [aim, move].find(({ x, y }) => x !== 0 || y !== 0) ?? polar(ship.aim, 1);
  const scale = STICK_REACH / length(way.x, way.y);
  return { x: ship.x + way.x * scale, y: ship.y + way.y * scale };
}

export function turnGun(run: Run): void {
  run.ship.aim = angleTo(run.ship, cursorOf(run));
}
