import { type Controller, horizontal, isDown, vertical } from "#engine/model/controller";
import { moveTo } from "#engine/model/motion";
import { perSecond } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { angleTo, atan2, pointAlong, polar, wrapAngle } from "#engine/physics/trig";
import { approach, clamp, distance, length, lerp, type Vector } from "#engine/physics/vector";
import { standingBoss } from "../bosses";
import { shipDrift } from "../hazards/hazards";
import type { Run } from "../run";
import { settle } from "../sector/space";
import { HULL_RADIUS, hullOf, kindOf, type Ship } from "./ship";
import { topSpeedOf } from "./stats";

/** After a hit, in place of the ship's own grip. */
const KNOCKED_GRIP = 0.08;
/** To lose this much speed at once is a bump, which does no harm. Leaning on a rock loses less. */
const BUMP: number = perSecond(84);

/** A bank takes this long to reach its full rate, so that a tap makes a fine correction. */
const BANK_TICKS = 5;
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

  const speed = ship.knockTimer > 0 ? 0 : topSpeedOf(ship) * (ship.isFocused ? kindOf(ship).focus : 1);
  const grip = ship.knockTimer > 0 ? KNOCKED_GRIP : kindOf(ship).grip;
  const drift = shipDrift(run);
  const x = ship.x + lerp(ship.vx, thrust.x * speed + drift.x, grip);
  const y = ship.y + lerp(ship.vy, thrust.y * speed + drift.y, grip);
  const to = settle(space, hullOf({ x, y }), standingBoss(run));
  if (distance(to, { x, y }) > BUMP) emit(run, "bump", pointAlong(to, angleTo(to, { x, y }), HULL_RADIUS));

  // The velocity is the move that was really made, so the ship slides along whatever stops it.
  moveTo(ship, to);
}

function steerByNose(ship: Ship, controller: Controller): Vector {
  const { turnRate, reverse } = kindOf(ship);
  // A stick swings the nose far faster, and that must not spin on once the stick is let go.
  const turning = clamp(ship.turning, -turnRate, turnRate);
  ship.turning = approach(turning, horizontal(controller) * turnRate, turnRate / BANK_TICKS);
  return polar(ship.heading, clamp(-vertical(controller), -reverse, 1));
}

function steerByScreen(ship: Ship, controller: Controller): Vector {
  const x = horizontal(controller);
  const y = vertical(controller);
  const size = length(x, y);

  ship.turning = size > 0 ? wrapAngle(atan2(y, x) - ship.heading) * NOSE_EASE : 0;
  return { x: x / Math.max(1, size), y: y / Math.max(1, size) };
}
