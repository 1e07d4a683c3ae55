import type { Seat } from "#engine/model/actions";
import { steer } from "#engine/model/controller";
import { leastBy } from "#engine/model/least-by";
import { perSecond } from "#engine/model/units";
import { type Body, compound, type Shape } from "#engine/physics/collider";
import { clamp } from "#engine/physics/vector";
import { CANNON_ROW, LEFT_WALL, MIDDLE, RIGHT_WALL } from "../field";
import type { TeamAim } from "../fleet/alien-fire";
import type { Chain } from "../scoring/chain";
import type { Takings } from "../scoring/points";
import type { Invaders } from "../state";
import type { Fall } from "./rescue";
import type { Weapon } from "./weapons";

export const CANNON_SPEED: number = perSecond(240);
export const CANNON_HALF_WIDTH = 12;
export const MUZZLE_Y: number = CANNON_ROW - 10;

/** The barrel, the turret and both ends of the hull. */
const SHAPE: Shape = compound([0, -7, 3], [0, 2, 6], [-7, 5, 4.5], [7, 5, 4.5]);
/** Two cannons start this far to each side, seat 0 on the right, as its keys are. */
const PAIR_OFFSET = 140;

export interface Cannon {
  readonly seat: Seat;
  x: number;
  vx: number;
  firedAt: number | null;
  triggerTimer: number;
  weapon: { readonly kind: Weapon; ticks: number } | null;
  hasShield: boolean;
  /** Ticks for which it lies wrecked, and then for which it cannot be hurt. */
  wreckTimer: number;
  safeTimer: number;
  /** While it waits for its partner. */
  fall: Fall | null;
  chain: Chain;
  takings: Takings | null;
  readonly teamAim: TeamAim;
}

export function createCannon(seat: Seat, x: number): Cannon {
  return {
    seat,
    x,
    vx: 0,
    firedAt: null,
    triggerTimer: 0,
    weapon: null,
    hasShield: false,
    wreckTimer: 0,
    safeTimer: 0,
    fall: null,
    chain: createChain(),
    takings: null,
    teamAim: { x, speed: 0 },
  };
}

export function createCannons(isPair: boolean): Invaders["cannons"] {
  if (!isPair) return [createCannon(0, MIDDLE)];
  return [createCannon(0, MIDDLE + PAIR_OFFSET), createCannon(1, MIDDLE - PAIR_OFFSET)];
}

export function cannonBody({ x }: Cannon): Body {
  return { x, y: CANNON_ROW, shape: SHAPE };
}

export function isWorking({ wreckTimer, fall }: Cannon): boolean {
  return wreckTimer === 0 && fall === null;
}

/** The other cannon, if there is one and it works. */
export function workingPartner({ cannons }: Invaders, cannon: Cannon): Cannon | undefined {
  return cannons.find((other) => other !== cannon && isWorking(other));
}

/** The cannon that an enemy at `x` goes for. */
export function nearestCannon({ cannons }: Invaders, x: number): Cannon {
  return leastBy(cannons, (cannon) =>
    isWorking(cannon) ? Math.abs(cannon.x - x) : Number.POSITIVE_INFINITY,
  );
}

export function withinWalls(x: number): number {
  return clamp(x, LEFT_WALL + CANNON_HALF_WIDTH, RIGHT_WALL - CANNON_HALF_WIDTH);
}

export function moveCannons({ cannons, seats }: Invaders): void {
  for (const cannon of cannons)
    steer(seats[cannon.seat], cannon, isWorking(cannon) ? CANNON_SPEED : 0, withinWalls);
}

export function createChain(): Chain {
  return {
    multiplier: 1,
    hits: 0,
    colour: { of: null, count: 0 },
    column: { of: null, count: 0 },
    row: { of: null, count: 0 },
  };
}
