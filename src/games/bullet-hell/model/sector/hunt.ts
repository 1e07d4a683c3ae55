import { isWithin } from "#engine/physics/collider";
import { quidAt, quidIndex, quidsAround } from "#engine/physics/quid-grid";
import type { Vector } from "#engine/physics/vector";
import type { Enemy } from "../enemies/enemy";
import type { Sun } from "../hazards/flares";
import type { Run } from "../run";
import { isRacing } from "../sites/relay";
import type { Chain } from "./chain";
import { fillAround } from "./generator";
import type { Plan } from "./sector-plan";

/** In pixels: the ship is through once its centre is this near the gate's. */
const GATE_RADIUS = 26;

const SCAN = { enemies: 7, ticks: 10 } as const;

/** How much of a QUID the minimap knows. */
export const UNSEEN = 0;
export const SCANNED = 1;
export const VISITED = 2;

/** The search of one sector for enough kills, and then for its gate. */
export interface Hunt {
  readonly plan: Plan;
  readonly quota: number;
  kills: number;
  readonly chain: Chain;
  /** The enemies that were nearest at the last scan, asleep or not. */
  nearby: readonly Enemy[];
  /** Ticks since the ship arrived. */
  age: number;
  /** Ticks flown since an enemy was last in view. */
  lull: number;
  /** `UNSEEN`, `SCANNED` or `VISITED`, for each QUID. */
  readonly minimap: Uint8Array;
  readonly sun: Sun;
  /** The way to the other sector of the first pair, while it is open. */
  sideGate: Vector | null;
}

export function beginHunt(plan: Plan): Hunt {
  const { quota } = plan.table;
  const minimap = new Uint8Array(plan.filled.length);
  return {
    plan,
    quota,
    kills: 0,
    chain: { kills: 0, timer: 0 },
    nearby: [],
    age: 0,
    lull: 0,
    minimap,
    sun: { flare: null, quiet: 0, count: 0 },
    sideGate: null,
  };
}

export function isGateOpen(hunt: Hunt): boolean {
  return hunt.kills >= hunt.quota;
}

/** The gate is shut to a ship in a relay race, whose course may cross it. */
export function isThroughGate({ hunt, ship, ending }: Run): boolean {
  if (!hunt || ending || !isGateOpen(hunt)) return false;
  return isWithin(ship, hunt.plan.gate, GATE_RADIUS) && !hunt.plan.sites.some(isRacing);
}

/** Keeps the hunt's clock, scans for enemies, turns the awake asteroids, and fills in the map and the minimap. */
export function explore({ space, ship }: Run, hunt: Hunt): void {
  const { minimap } = hunt;
  if (hunt.age++ % SCAN.ticks === 0) hunt.nearby = space.enemies.nearest(ship, SCAN.enemies);
  for (const asteroid of space.solids.around(ship)) asteroid.rotation += asteroid.spin;

  const here = quidAt(space.layout, ship);
  if (minimap[quidIndex(space.layout, here)] === VISITED) return;

  fillAround(space, hunt.plan, ship);
  for (const quid of quidsAround(space.layout, here, 1)) minimap[quidIndex(space.layout, quid)] ||= SCANNED;
  minimap[quidIndex(space.layout, here)] = VISITED;
}
