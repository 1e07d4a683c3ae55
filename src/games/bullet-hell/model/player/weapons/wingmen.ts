import { emit } from "#engine/model/world";
import { angleTo, degrees, pointAlong } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import type { Run } from "../../run";
import { leadFrom } from "../aim";
import { has, rankOf } from "../ship";
import { launch, SHOTS } from "../shot-kinds";
import type { Targets } from "../targets";

/** In pixels and radians: each flies off a wingtip, a little behind, and each further pair a step further out. */
const STATION = { reach: 26, step: 15, bearing: degrees(125), abreast: degrees(100) } as const;
const SQUADRON_DRONES = 2;

/** The drones of the Wingman upgrade. A Squadron forms up across the aim. */
export function wingmenOf({ ship }: Run): Vector[] {
  const isSquadron = has(ship, "squadron");
  const count = rankOf(ship, "wingman") + (isSquadron ? SQUADRON_DRONES : 0);

  return Array.from({ length: count }, (_, index) => {
    const side = index % 2 ? -1 : 1;
    const angle = isSquadron ? ship.aim + side * STATION.abreast : ship.heading + side * STATION.bearing;
    return pointAlong(ship, angle, STATION.reach + Math.floor(index / 2) * STATION.step);
  });
}

export function fireWingmen(run: Run, targets: Targets): boolean {
  const { ship } = run;
  const isLed = ship.isFiring && has(ship, "squadron");

  for (const wingman of wingmenOf(run)) {
    if (isLed) launch(run, SHOTS.drone, wingman, ship.aim);
    else fireAtThreat(run, targets, wingman);
  }
  return true;
}

export function fireAtThreat(run: Run, targets: Targets, from: Vector): void {
  const threat = targets.threat(from);
  if (!threat) return;

  launch(run, SHOTS.drone, from, angleTo(from, leadFrom(from, threat, SHOTS.drone.speed)));
  emit(run, "shot", from);
}
