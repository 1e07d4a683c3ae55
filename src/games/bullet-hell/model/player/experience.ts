import { emit } from "#engine/model/world";
import type { Vector } from "#engine/physics/vector";
import type { Run } from "../run";
import type { Ship } from "./ship";

const EXPERIENCE = { first: 6, morePerLevel: 6 } as const;

export function experienceNeeded(ship: Ship): number {
  return EXPERIENCE.first + (ship.level - 1) * EXPERIENCE.morePerLevel;
}

export function gainExperience(run: Run, amount: number, from: Vector): void {
  run.ship.experience += amount;
  emit(run, "experience", from, { amount });
}

/** A whole level, which leaves the progress towards the next as it was. */
export function grantLevel(ship: Ship): void {
  ship.experience += experienceNeeded(ship);
}

/** Turns levels back into the experience that they cost. */
export function refundLevels(ship: Ship, count: number): void {
  for (let left = count; left > 0 && ship.level > 1; left--) {
    ship.level--;
    grantLevel(ship);
  }
}
