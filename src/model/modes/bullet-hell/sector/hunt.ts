import { isWithin } from "../../../../physics/collider";
import { type QuidLayout, quidAt, quidIndex, quidsAround } from "../../../../physics/quid-grid";
import type { Vector } from "../../../../physics/vector";
import { emit } from "../../../world";
import type { Run } from "../run";

/** In pixels: the ship is through once its centre is this near the gate's. */
const GATE_RADIUS = 26;
/** So many kills beyond the quota still pay. */
const SPARE_BOUNTIES = 30;

/** How much of a QUID the minimap knows. */
export const UNSEEN = 0;
export const SCANNED = 1;
export const VISITED = 2;

/** The search of one sector for enough kills, and then for its gate. */
export interface Hunt {
  readonly gate: Vector;
  readonly quota: number;
  kills: number;
  /** Ticks since the ship arrived. */
  age: number;
  /** Ticks flown since an enemy was last in view. */
  lull: number;
  /** `UNSEEN`, `SCANNED` or `VISITED`, for each QUID. */
  readonly chart: Uint8Array;
}

export function beginHunt({ columns, rows }: QuidLayout, gate: Vector, quota: number): Hunt {
  return { gate, quota, kills: 0, age: 0, lull: 0, chart: new Uint8Array(columns * rows) };
}

/** How many more kills this sector pays for. With no limit, the best score would go to whoever mopped up longest. */
export function bountiesLeft({ quota, kills }: Hunt): number {
  return Math.max(0, quota + SPARE_BOUNTIES - kills);
}

export function isGateOpen(hunt: Hunt): boolean {
  return hunt.kills >= hunt.quota;
}

export function isThroughGate({ hunt, ship, ending }: Run): boolean {
  return hunt !== null && !ending && isGateOpen(hunt) && isWithin(ship, hunt.gate, GATE_RADIUS);
}

export function countKill(run: Run): void {
  run.record.kills++;
  if (run.hunt && ++run.hunt.kills === run.hunt.quota) emit(run, "gate-opened", run.hunt.gate);
}

/** Keeps the hunt's clock, turns the awake asteroids, and charts the QUIDs that they lie in. */
export function explore({ space, ship }: Run, hunt: Hunt): void {
  const { chart } = hunt;
  hunt.age++;
  for (const asteroid of space.solids.around(ship)) asteroid.rotation += asteroid.spin;

  const here = quidAt(space.layout, ship);
  for (const quid of quidsAround(space.layout, here, 1)) chart[quidIndex(space.layout, quid)] ||= SCANNED;
  chart[quidIndex(space.layout, here)] = VISITED;
}
