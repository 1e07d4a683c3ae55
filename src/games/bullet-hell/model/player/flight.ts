import { type Controller, horizontal, isDown, vertical } from "#engine/model/controller";
import { moveTo } from "#engine/model/motion";
import { perSecond } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { angleTo, atan2, degrees, pointAlong, polar, wrapAngle } from "#engine/physics/trig";
import { approach, clamp, distance, length, lerp, type Vector } from "#engine/physics/vector";
import { standingBoss } from "../bosses";
import type { Run } from "../run";
import { settle } from "../sector/space";
import { HULL_RADIUS, hullOf, type Ship } from "./ship";

export const TOP_SPEED: number = perSecond(168);
const FOCUS_FRACTION = 0.5;
const REVERSE_FRACTION = 0.75;
/** The fraction of the gap to the wanted velocity that closes each tick: normally, and after a hit. */
const GRIP = 0.3;
const KNOCKED_GRIP = 0.08;
/** To lose this much speed at once is a bump, which does no harm. Leaning on a rock loses less. */
const BUMP: number = TOP_SPEED / 2;

const TURN_RATE: number = perSecond(degrees(250));
/** A bank reaches its full rate in five ticks, so that a tap makes a fine correction. */
const TURN_EASING: number = TURN_RATE / 5;
/** The fraction of the way to its course that the nose swings each tick, in screen-relative flight. */
const NOSE_EASE = 0.22;

/** The row of Options that chooses between the two ways to read W, A, S and D. */
export const STEERING = { option: "steering", byNose: "nose", byScreen: "screen" } as const;

export function fly(run: Run): void {
  const { ship, space } = run;
  const [controller] = run.seats;
  const usesStick = controller.move.x !== 0 || controller.move.y !== 0;
  const byScreen = usesStick || run.options[STEERING.option] === STEERING.byScreen;
  const thrust = byScreen ? steerByScreen(ship, controller) : steerByNose(ship, controller);

  ship.heading = wrapAngle(ship.heading + ship.turning);
  ship.throttle = length(thrust.x, thrust.y);
  ship.isFocused = isDown(controller, "focus");

  const speed = ship.knockTimer > 0 ? 0 : TOP_SPEED * (ship.isFocused ? FOCUS_FRACTION : 1);
  const grip = ship.knockTimer > 0 ? KNOCKED_GRIP : GRIP;
  const x = ship.x + lerp(ship.vx, thrust.x * speed, grip);
  const y = ship.y + lerp(ship.vy, thrust.y * speed, grip);
  const to = settle(space, hullOf({ x, y }), standingBoss(run));
  if (distance(to, { x, y }) > BUMP) emit(run, "bump", pointAlong(to, angleTo(to, { x, y }), HULL_RADIUS));

  // The velocity is the move that was really made, so the ship slides along whatever stops it.
  moveTo(ship, to);
}

function steerByNose(ship: Ship, controller: Controller): Vector {
  ship.turning = approach(ship.turning, horizontal(controller) * TURN_RATE, TURN_EASING);
  return polar(ship.heading, clamp(-vertical(controller), -REVERSE_FRACTION, 1));
}

function steerByScreen(ship: Ship, controller: Controller): Vector {
  const x = horizontal(controller);
  const y = vertical(controller);
  const size = length(x, y);

  ship.turning = size > 0 ? wrapAngle(atan2(y, x) - ship.heading) * NOSE_EASE : 0;
  return { x: x / Math.max(1, size), y: y / Math.max(1, size) };
}
