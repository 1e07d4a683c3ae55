// What a rival on the ladder cannot help doing. Each is plain to see, and each can be used against them.

import { CENTRE } from "../model/field";
import type { Ship } from "../model/state";
import { zigzag } from "../model/zigzag";
import { type Perception, REACH } from "./perception";

export interface Habit {
  /** What it makes of the screen. */
  see?(seen: Perception): Perception;
  /** Adds to the worth of a place, where a hostile to flip counts 1. */
  favour?(x: number, seen: Perception, ship: Ship): number;
  /** It takes its hands off the keys. */
  freezes?(ship: Ship): boolean;
}

/** Draws it to a place, by one hostile's worth for every `slack` pixels. */
function pull(x: number, to: number, slack: number): number {
  return -Math.abs(x - to) / slack;
}

export const admiresItsShots: Habit = { freezes: ({ blast }: Ship): boolean => blast.count > 0 };

export const shadowsYou: Habit = {
  favour: (x: number, { rivalX }: Perception): number => pull(x, rivalX, 20),
};

export const keepsLeft: Habit = {
  favour: (x: number): number => pull(x, Math.min(x, CENTRE.x - REACH), 10),
};

export const swings: Habit = {
  favour: (x: number, { age }: Perception): number => pull(x, CENTRE.x + zigzag(age, 130), 16),
};

export const chasesCapsules: Habit = {
  see: (seen: Perception): Perception =>
    seen.prizeX === undefined
      ? seen
      : { ...seen, hostiles: [], threats: seen.threats.filter(({ isRivals }) => !isRivals) },
};

/** Only your own blasts fluster it so. */
export const dodgesLeft: Habit = {
  favour(x: number, { threats }: Perception, ship: Ship): number {
    const isShotAt = threats.some((threat) => threat.isRivals && Math.abs(threat.x - ship.x) < 2 * REACH);
    return isShotAt && x > ship.x ? -1000 : 0;
  },
};

export const chargesWhenBehind: Habit = {
  favour: (x: number, { lead, rivalX }: Perception): number => (lead < 0 ? pull(x, rivalX, 12) : 0),
};

export const sitsWhenAhead: Habit = {
  favour: (x: number, { lead }: Perception): number => (lead > 0 ? pull(x, CENTRE.x, 30) : 0),
};
