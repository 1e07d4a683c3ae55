import { length, type Vector } from "#engine/physics/vector";
import { has, kindOf, type Ship } from "../model/player/ship";

/** With Lance, a slow course is flown in focus: the stick leans further, and the ship goes just as fast. */
export function withFocus(ship: Ship, tilt: Vector): { lean: Vector; held: string[] } {
  const { focus } = kindOf(ship);
  if (!has(ship, "lance") || length(tilt.x, tilt.y) > focus + 0.01) return { lean: tilt, held: [] };
  return { lean: { x: tilt.x / focus, y: tilt.y / focus }, held: ["focus"] };
}
