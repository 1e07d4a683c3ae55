import type { Vector } from "#engine/physics/vector";
import type { Run } from "../run";
import { restoreShield } from "./damage";
import { NOSE_UP, putShip } from "./ship";

/** Sets the ship down in a new sector or arena. */
export function arrive(run: Run, start: Vector): void {
  run.shots.clear();
  putShip(run.ship, start);
  Object.assign(run.ship, { heading: NOSE_UP, outpost: null, hole: null, wildfireTimer: 0 });
  restoreShield(run);
}
