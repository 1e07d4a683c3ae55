import { clamp } from "../../../../physics/vector";
import { type Controller, horizontal, isDown, wasPressed } from "../../../controller";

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

export function intentOf(controller: Controller): Intent {
  return {
    steer: clamp(horizontal(controller) * STICK_GAIN, -1, 1),
    startsJump: wasPressed(controller, "jump"),
    holdsJump: isDown(controller, "jump"),
    sprints: isDown(controller, "sprint"),
    startsRoll: wasPressed(controller, "roll"),
  };
}
