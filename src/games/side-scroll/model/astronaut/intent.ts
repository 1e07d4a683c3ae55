import { type Controller, horizontal, isDown, wasPressed } from "#engine/model/controller";
import { clamp } from "#engine/physics/vector";
import type { Astronaut } from "./astronaut";

/** What the player asks of the astronaut in one tick. */
export interface Intent {
  /** From -1 (left) to 1 (right). */
  readonly steer: number;
  readonly startsJump: boolean;
  readonly holdsJump: boolean;
  readonly sprints: boolean;
  readonly startsRoll: boolean;
}

/** A thumb seldom pushes a stick dead sideways, so half a tilt is already a full run. */
const STICK_GAIN = 2;
/** One thumb cannot hold both sprint and jump, so a stick pushed this far keeps a sprint going by itself. */
const SPRINT_TILT = 0.5;

export function intentOf(controller: Controller, { isSprinting, facing }: Astronaut): Intent {
  return {
    steer: clamp(horizontal(controller) * STICK_GAIN, -1, 1),
    startsJump: wasPressed(controller, "jump"),
    holdsJump: isDown(controller, "jump"),
    sprints: isDown(controller, "sprint") || (isSprinting && controller.move.x * facing >= SPRINT_TILT),
    startsRoll: wasPressed(controller, "roll"),
  };
}
