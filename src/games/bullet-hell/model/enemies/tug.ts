import { perSecond } from "#engine/model/units";
import { isWithin } from "#engine/physics/collider";
import { angleTo, polar } from "#engine/physics/trig";
import { ORIGIN, type Vector } from "#engine/physics/vector";
import type { Run } from "../run";
import { isInLineOfFire } from "../sector/space";
import type { Enemy } from "./enemy";

/** In pixels: a tug's beam holds from this far, and lets go this near. */
const BEAM = { longest: 240, shortest: 40 } as const;
const HAUL_SPEED: number = perSecond(78);

/** Rock breaks the beam, and so does a teleport out of its range. */
export function hasShipInBeam({ ship, space }: Run, tug: Enemy): boolean {
  if (tug.phase !== "haul" || isWithin(tug, ship, BEAM.shortest)) return false;
  return isWithin(tug, ship, BEAM.longest) && isInLineOfFire(space, ship, tug);
}

/** In pixels a tick. Only one tug hauls at a time, so that the ship can always pull away. */
export function haulOn(run: Run): Vector {
  const tug = run.space.enemies.around(run.ship).find((enemy) => hasShipInBeam(run, enemy));
  return tug ? polar(angleTo(run.ship, tug), HAUL_SPEED) : ORIGIN;
}
