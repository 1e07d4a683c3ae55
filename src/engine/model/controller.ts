import { clamp, type Vector } from "../physics/vector";
import { STICK_STEPS, type UserAction } from "./actions";
import { STAGE_HEIGHT, STAGE_WIDTH } from "./units";

/** Released to say that the mouse or finger has left, so that its last place is no longer steered to. */
export const POINTER = "pointer";
/** Fires with no pointer or stick to aim by. */
export const KEY_FIRE = "key-fire";

/** One seat's input: the sum of its actions so far. */
export interface Controller {
  held: string[];
  /** Pressed since the last tick, even if already released, so that the shortest tap counts. */
  pressed: string[];
  /** In stage pixels. */
  pointer: Vector;
  /** Each axis from -1 to 1. */
  move: Vector;
  aim: Vector;
  /** The last device used leads. */
  pointerSteers: boolean;
  aimsBy: "pointer" | "stick" | "keys";
}

export function createController(): Controller {
  return {
    held: [],
    pressed: [],
    pointer: { x: STAGE_WIDTH / 2, y: STAGE_HEIGHT / 4 },
    move: { x: 0, y: 0 },
    aim: { x: 0, y: 0 },
    pointerSteers: false,
    aimsBy: "pointer",
  };
}

export function applyAction(controller: Controller, action: Extract<UserAction, { seat: number }>): void {
  switch (action.type) {
    case "press":
      if (!controller.held.includes(action.control)) controller.held.push(action.control);
      controller.pressed.push(action.control);
      if (action.control === "left" || action.control === "right") controller.pointerSteers = false;
      if (action.control === KEY_FIRE) controller.aimsBy = "keys";
      break;
    case "release":
      if (action.control === POINTER) controller.pointerSteers = false;
      controller.held = controller.held.filter((control) => control !== action.control);
      break;
    case "point":
      controller.pointer = { x: action.x, y: action.y };
      // A key or stick that is being held is meant, whereas a mouse gets bumped.
      controller.pointerSteers = horizontal(controller) === 0;
      if (!controller.held.includes(KEY_FIRE)) controller.aimsBy = "pointer";
      break;
    default:
      controller[action.type] = { x: tilt(action.x), y: tilt(action.y) };
      if (action.x === 0 && action.y === 0) break;
      if (action.type === "move") controller.pointerSteers = false;
      controller.aimsBy = "stick";
  }
}

function tilt(steps: number): number {
  return clamp(steps / STICK_STEPS, -1, 1);
}

/** True for the one tick that follows a fresh press. */
export function wasPressed(controller: Controller, control: string): boolean {
  return controller.pressed.includes(control);
}

export function isDown(controller: Controller, control: string): boolean {
  return controller.held.includes(control) || wasPressed(controller, control);
}

/** From -1 (left) to 1 (right). Of two held directions the later wins; with neither, the stick. */
export function horizontal(controller: Controller): number {
  return axis(controller, "left", "right") || controller.move.x;
}

/** From -1 (up) to 1 (down). */
export function vertical(controller: Controller): number {
  return axis(controller, "up", "down") || controller.move.y;
}

function axis({ held, pressed }: Controller, negative: string, positive: string): number {
  return (
    Math.sign(held.indexOf(positive) - held.indexOf(negative)) ||
    Math.sign(pressed.indexOf(positive) - pressed.indexOf(negative))
  );
}

/** Moves a ship sideways for a tick, at one top speed for every device, to a place that `confine` allows. */
export function steer(
  controller: Controller,
  ship: { x: number; vx: number },
  topSpeed: number,
  confine: (x: number) => number,
): void {
  const wish = controller.pointerSteers ? controller.pointer.x - ship.x : horizontal(controller) * topSpeed;
  const x = confine(ship.x + clamp(wish, -topSpeed, topSpeed));
  ship.vx = x - ship.x;
  ship.x = x;
}
