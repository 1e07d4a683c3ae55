// A run begins in flight, with no question asked. The other sector of its first pair is behind a small gate nearby.

import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { isWithin } from "#engine/physics/collider";
import type { Vector } from "#engine/physics/vector";
import type { Run } from "../run";
import type { Hunt } from "../sector/hunt";
import { nearestLastingSpot } from "../sector/space";
import { openFork } from "./fork";

export const SIDE_GATE_TICKS: number = seconds(15);
/** In pixels. It lies off the ship's first course, so that nobody flies in by chance. */
export const SIDE_GATE_RADIUS = 20;
const FROM_START: Vector = { x: -170, y: 10 };

export function openSideGate({ space }: Run, hunt: Hunt): void {
  const { start } = hunt.plan;
  const wanted = { x: start.x + FROM_START.x, y: start.y + FROM_START.y, radius: 1.5 * SIDE_GATE_RADIUS };
  hunt.sideGate = nearestLastingSpot(space, wanted);
}

/** It shuts at the first kill, so that nothing is carried from one of the pair to the other. */
export function watchSideGate(run: Run, hunt: Hunt): void {
  const { sideGate } = hunt;
  if (!sideGate || run.choice) return;

  if (hunt.kills > 0 || hunt.age >= SIDE_GATE_TICKS) emit(run, "side-gate-shut", sideGate);
  else if (isWithin(run.ship, sideGate, SIDE_GATE_RADIUS)) openFork(run, 1);
  else return;
  hunt.sideGate = null;
}
