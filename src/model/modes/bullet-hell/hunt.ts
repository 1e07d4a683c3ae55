import { isWithin } from "../../../physics/collider";
import { quidAt, quidIndex, quidsAround } from "../../../physics/quid-grid";
import type { Vector } from "../../../physics/vector";
import { emit } from "../../world";
import type { Run } from "./run";

/** In pixels: the ship is through once its centre is this near the gate's. */
export const GATE_RADIUS = 26;

/** How much of a QUID the minimap knows. */
export const UNSEEN = 0;
export const SCANNED = 1;
export const VISITED = 2;

/** The search of one sector for enough kills, and then for its gate. */
export interface Hunt {
  readonly gate: Vector;
  readonly quota: number;
  kills: number;
  /** Ticks flown since an enemy was last in view. */
  lull: number;
  /** `UNSEEN`, `SCANNED` or `VISITED`, for each QUID. */
  readonly chart: Uint8Array;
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

/** Turns the awake asteroids and charts the QUIDs that they lie in. */
export function explore({ space, ship }: Run, { chart }: Hunt): void {
  for (const asteroid of space.solids.around(ship)) asteroid.rotation += asteroid.spin;

  const here = quidAt(space.layout, ship);
  for (const quid of quidsAround(space.layout, here, 1)) chart[quidIndex(space.layout, quid)] ||= SCANNED;
  chart[quidIndex(space.layout, here)] = VISITED;
}
