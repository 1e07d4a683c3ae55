import type { Vector } from "../physics/vector";
import type { Moving } from "./sprites";

/** Puts a thing at a point, and notes the move, so that the view can draw it on its way there. */
export function moveTo(mover: Required<Moving>, to: Vector): void {
  mover.vx = to.x - mover.x;
  mover.vy = to.y - mover.y;
  mover.x = to.x;
  mover.y = to.y;
}

/** Where a thing is drawn between two ticks: `lag` is the fraction of its last move to take back. */
export function drawnAt({ x, y, vx = 0, vy = 0 }: Moving, lag: number): Vector {
  return { x: x - vx * lag, y: y - vy * lag };
}
