import type { Moving } from "#engine/model/sprites";
import { seconds } from "#engine/model/units";
import type { Run } from "../run";
import type { Astronaut } from "./astronaut";
import { throwUp } from "./movement";

/** In pixels a tick. */
const BOUNCE_SPEED = 4.6;
const HIT_STOP: number = seconds(0.05);

/** Whether the astronaut, touching something, came down on it from above its `shoulder`. */
export function isStomping({ y, lastY }: Astronaut, target: Required<Moving>, shoulder: number): boolean {
  return y - lastY > target.vy && lastY <= target.y - target.vy - shoulder;
}

export function bounce(run: Run): void {
  throwUp(run.astronaut, BOUNCE_SPEED);
  run.astronaut.stretch = 1;
  run.hitStop = HIT_STOP;
}
