import { perSecond } from "#engine/model/units";
import type { Circle } from "#engine/physics/collider";
import { degrees, pointAlong, TURN } from "#engine/physics/trig";
import type { Run } from "../run";
import { has, rankOf } from "./ship";

/** In pixels. */
const ORBIT = 27;
const RADIUS = 4;
const SPIN: number = perSecond(degrees(200));
const RINGWORLD = { moreMoons: 3, orbit: 66, radius: 6 } as const;

/** The moons of the Satellite upgrade, which swallow any bullet that they meet. */
export function satellitesOf({ ship, tick }: Run): Circle[] {
  const isRing = has(ship, "ringworld");
  const count = ship.hull > 0 ? rankOf(ship, "satellite") + (isRing ? RINGWORLD.moreMoons : 0) : 0;
  const orbit = isRing && !ship.isFocused ? RINGWORLD.orbit : ORBIT;

  return Array.from({ length: count }, (_, index) => ({
    ...pointAlong(ship, tick * SPIN + (index * TURN) / count, orbit),
    radius: isRing ? RINGWORLD.radius : RADIUS,
  }));
}
