// Dodging shots that fly straight up or down, for a ship that only moves sideways.

import { approach } from "../physics/vector";

/** A shot that will be level with the ship between two times, in ticks from now. */
export interface Threat {
  readonly x: number;
  readonly arrives: number;
  readonly passes: number;
}

interface Dodger {
  readonly x: number;
  /** In pixels per tick. */
  readonly speed: number;
  /** How far from its middle it wants every shot to pass. */
  readonly clearance: number;
}

/** The threat of a shot at `x` that is `gap` above the ship, to a ship that it can touch from `reach` away. */
export function threatOf(x: number, gap: number, vy: number, reach: number): Threat {
  const margin = reach / Math.abs(vy);
  return { x, arrives: gap / vy - margin, passes: gap / vy + margin };
}

/** The risk of heading straight for `goal` and waiting there: 0 if clear, more for sooner and squarer hits. */
export function riskOf(ship: Dodger, goal: number, threats: readonly Threat[]): number {
  let risk = 0;

  for (const { x, arrives, passes } of threats) {
    if (passes < 0) continue;
    const soonest = Math.max(0, arrives);
    const from = approach(ship.x, goal, ship.speed * soonest) - x;
    const to = approach(ship.x, goal, ship.speed * passes) - x;
    const nearest = from * to < 0 ? 0 : Math.min(Math.abs(from), Math.abs(to));

    if (nearest < ship.clearance) risk += (1.1 - nearest / ship.clearance) / (1 + soonest);
  }
  return risk;
}
