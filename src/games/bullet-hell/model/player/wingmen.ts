import { emit } from "#engine/model/world";
import { angleTo, degrees, pointAlong } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import type { Run } from "../run";
import { nearestThreat } from "./aim";
import { rankOf } from "./ship";
import { BOLT, launch } from "./shot-kinds";

/** In pixels and radians from the nose: each flies off a wingtip, a little behind. */
const STATION = { reach: 26, bearing: degrees(125) } as const;
const RELOAD_TICKS = 30;

/** The drones of the Wingman upgrade. */
export function wingmenOf({ ship }: Run): Vector[] {
  const sides = [1, -1].slice(0, rankOf(ship, "wingman"));
  return sides.map((side) => pointAlong(ship, ship.heading + side * STATION.bearing, STATION.reach));
}

export function fireWingmen(run: Run): void {
  if (run.tick % RELOAD_TICKS !== 0) return;

  for (const wingman of wingmenOf(run)) {
    const threat = nearestThreat(run, wingman);
    if (!threat) continue;
    launch(run, BOLT, wingman, angleTo(wingman, threat));
    emit(run, "shot", wingman);
  }
}
