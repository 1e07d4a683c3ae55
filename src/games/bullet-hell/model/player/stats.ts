// The figures that several upgrades bear on. Each table gives what one rank adds.

import { length } from "#engine/physics/vector";
import { has, kindOf, rankOf, type Ship } from "./ship";

const POWER = { ballast: 0.15, glass: 0.33, dynamo: -0.1 } as const;
const SPEED = { thrusters: 0.08, ballast: -0.07 } as const;
const RATE = { overclock: 0.18, ambush: 0.45, thrusters: 0.18, armoury: -0.1 } as const;
/** However much ballast it carries, the ship keeps this fraction of its speed. */
const SLOWEST = 0.7;
/** The fraction of its top speed at which the ship counts as fast, and the throttle at which a Comet rams. */
const FAST = 0.45;
const RAMMING = 0.75;

/** Multiplies all the damage that the ship does. */
export function powerOf(ship: Ship): number {
  return (
    1 +
    POWER.ballast * rankOf(ship, "ballast") +
    POWER.glass * rankOf(ship, "glass") +
    POWER.dynamo * rankOf(ship, "dynamo")
  );
}

/** In pixels a tick. */
export function topSpeedOf(ship: Ship): number {
  const gain = SPEED.thrusters * rankOf(ship, "thrusters") + SPEED.ballast * rankOf(ship, "ballast");
  return kindOf(ship).speed * Math.max(SLOWEST, 1 + gain);
}

/** Multiplies the gun's rate of fire. */
export function rateOf(ship: Ship): number {
  return (
    1 +
    RATE.overclock * rankOf(ship, "overclock") +
    RATE.armoury * rankOf(ship, "armoury") +
    (ship.ambushTimer > 0 ? RATE.ambush * rankOf(ship, "ambush") : 0) +
    (isFast(ship) ? RATE.thrusters * rankOf(ship, "thrusters") : 0)
  );
}

export function isFast(ship: Ship): boolean {
  return length(ship.vx, ship.vy) > FAST * topSpeedOf(ship);
}

/** It goes by the engine, since the very thing that it rams may have stopped it. */
export function isRamming(ship: Ship): boolean {
  return has(ship, "comet") && ship.throttle > RAMMING && !ship.isFocused;
}
