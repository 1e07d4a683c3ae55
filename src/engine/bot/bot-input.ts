import { type Seat, STICK_STEPS, type UserAction } from "../model/actions";
import type { World } from "../model/world";
import type { Vector } from "../physics/vector";

/** The presses and releases that leave a seat holding exactly the wanted controls. */
export function hold(world: World, seat: Seat, wanted: readonly string[]): UserAction[] {
  const { held } = world.seats[seat];
  const released = held.filter((control) => !wanted.includes(control));
  const pressed = wanted.filter((control) => !held.includes(control));

  return [
    ...released.map((control): UserAction => ({ type: "release", seat, control })),
    ...pressed.map((control): UserAction => ({ type: "press", seat, control })),
  ];
}

/** Moves the pointer to a point of the stage. */
export function point(seat: Seat, at: Vector): UserAction {
  return { type: "point", seat, x: Math.round(at.x), y: Math.round(at.y) };
}

/** Tilts a stick, each axis from -1 to 1. */
export function tilt(seat: Seat, stick: "move" | "aim", by: Vector): UserAction {
  return { type: stick, seat, x: Math.round(by.x * STICK_STEPS), y: Math.round(by.y * STICK_STEPS) };
}
