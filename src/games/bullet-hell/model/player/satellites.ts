import { perSecond } from "#engine/model/units";
import type { Circle } from "#engine/physics/collider";
import { degrees, pointAlong, TURN } from "#engine/physics/trig";
import type { Run } from "../run";
import { rankOf } from "./ship";

/** In pixels. */
const ORBIT = 27;
const RADIUS = 4;
const SPIN: number = perSecond(degrees(200));

/** The moons of the Satellite upgrade, which swallow any bullet that they meet. */
export function satellitesOf({ ship, tick }: Run): Circle[] {
  const count = ship.hull > 0 ? rankOf(ship, "satellite") : 0;

  return Array.from({ length: count }, (_, index) => ({
    ...pointAlong(ship, tick * SPIN + (index * TURN) / count, ORBIT),
    radius: RADIUS,
  }));
}
