import type { Circle } from "#engine/physics/collider";
import { QUARTER_TURN } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import { SHIP_KINDS, type ShipKind, type ShipName } from "./ship-kinds";
import type { UpgradeName } from "./upgrades";

/** In pixels. Solids and enemies meet the hull; bullets and lasers hit only the core. */
export const HULL_RADIUS = 9;
export const CORE_RADIUS = 2;

export const FULL_HULL = 3;
export const FIRST_BOMBS = 2;
export const FIRST_REROLLS = 4;
export const SLOTS = 7;
export const MOST_BOMBS = 4;
/** The heading on which the ship arrives in a sector or an arena. */
export const NOSE_UP: number = -QUARTER_TURN;

/** Something that a teleport has left behind, for `timer` more ticks. */
export interface Remnant extends Vector {
  timer: number;
}

/** Every timer counts down in ticks, and rests at zero. */
export interface Ship extends Vector {
  kind: ShipName;
  vx: number;
  vy: number;
  /** Where the nose points, and how fast it is turning. */
  heading: number;
  turning: number;
  /** From 0 to 1: how hard the engine burns. */
  throttle: number;
  isFocused: boolean;
  /** Where the gun points. */
  aim: number;

  /** Sticks are in use, and no pointer. */
  isOnSticks: boolean;
  hull: number;
  hasShield: boolean;
  shieldTimer: number;
  safeTimer: number;
  /** While it runs, the ship drifts with the knockback and cannot be steered. */
  knockTimer: number;
  /** It keeps fractions of a tick, so that every gain in the rate of fire counts. */
  gunTimer: number;
  isFiring: boolean;
  /** From 0 to 1: how far Hailstorm has spun up. */
  heat: number;
  /** The ticks until each weapon that fires by itself is ready. */
  reloads: Partial<Record<UpgradeName, number>>;
  /** It has grazed a bullet since its weapons last had their turn. */
  hasGrazed: boolean;
  /** These run after a teleport, and after the Shrike's bomb. */
  ambushTimer: number;
  wildfireTimer: number;
  /** The Condor's gun, and Singularity's black hole. */
  outpost: Remnant | null;
  hole: Remnant | null;
  teleportTimer: number;
  /** Teleport was pressed a moment early, and will happen once it has recharged. */
  wantsTeleport: boolean;

  /** Where a teleport would end, if that is not under the cursor. */
  landing: Vector | null;
  bombs: number;
  /** A bomb is to go off at once, unasked. */
  wantsBomb: boolean;
  /** Grazes towards the next bomb. */
  bombCharge: number;
  level: number;
  /** Towards the next level. */
  experience: number;
  /** The rank of each upgrade held. */
  upgrades: Partial<Record<UpgradeName, number>>;
  rerolls: number;
  /** How often a hit has started Practice again. */
  restarts: number;
  /** How far a build may grow. An upgrade of several ranks has `extraRanks` more. */
  slots: number;
  extraRanks: number;
}

export function createShip(): Ship {
  return {
    kind: "kestrel",
    x: 0,
    y: 0,
    vx: 0,
    vy: 0,
    heading: NOSE_UP,
    turning: 0,
    throttle: 0,
    isFocused: false,
    aim: NOSE_UP,
    isOnSticks: false,
    hull: FULL_HULL,
    hasShield: true,
    shieldTimer: 0,
    safeTimer: 0,
    knockTimer: 0,
    gunTimer: 0,
    isFiring: false,
    heat: 0,
    reloads: {},
    hasGrazed: false,
    ambushTimer: 0,
    wildfireTimer: 0,
    outpost: null,
    hole: null,
    teleportTimer: 0,
    wantsTeleport: false,
    landing: null,
    bombs: FIRST_BOMBS,
    wantsBomb: false,
    bombCharge: 0,
    level: 1,
    experience: 0,
    upgrades: {},
    rerolls: FIRST_REROLLS,
    restarts: 0,
    slots: SLOTS,
    extraRanks: 0,
  };
}

/** Sets the ship down at rest. */
export function putShip(ship: Ship, { x, y }: Vector): void {
  Object.assign(ship, { x, y, vx: 0, vy: 0, knockTimer: 0, wantsTeleport: false });
}

export function rankOf(ship: Ship, upgrade: UpgradeName): number {
  return ship.upgrades[upgrade] ?? 0;
}

export function has(ship: Ship, upgrade: UpgradeName): boolean {
  return rankOf(ship, upgrade) > 0;
}

export function kindOf(ship: Ship): ShipKind {
  return SHIP_KINDS[ship.kind];
}

export function hullOf({ x, y }: Vector): Circle {
  return { x, y, radius: HULL_RADIUS };
}

/** Returns how many of them there was room for. */
export function loadBombs(ship: Ship, count: number): number {
  const loaded = Math.min(count, MOST_BOMBS - ship.bombs);
  ship.bombs += loaded;
  return loaded;
}

export function repair(ship: Ship): void {
  ship.hull = FULL_HULL;
  loadBombs(ship, 1);
}

/** The next hit is the last. */
export function isInDanger({ hull, hasShield }: Ship): boolean {
  return hull === 1 && !hasShield;
}
