// The serpent's end. Where a ship has left, the Rift opens, takes it by the jaws, and burns it from the tail up.

import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { clamp, type Vector } from "#engine/physics/vector";
import type { Run } from "../run";
import { behindHead, pointOnBody, SEGMENTS } from "./body";

// In ticks since the exit was reached.
const OPENS: number = seconds(0.9);
const BURNS: number = seconds(2.1);
const TICKS_PER_SEGMENT = 4;
export const SLAIN: number = BURNS + SEGMENTS * TICKS_PER_SEGMENT + seconds(0.4);
export const DOWNFALL_TICKS: number = SLAIN + seconds(2.2);

const OPENING: number = seconds(0.5);
const SHUTTING: number = seconds(0.2);

export function hasDownfall({ level, serpent }: Run): boolean {
  return level.exit.look === "spaceship" && serpent !== null;
}

/** Zero until it has begun. */
function ageOf(run: Run): number {
  if (!hasDownfall(run)) return 0;
  return run.phase === "won" ? DOWNFALL_TICKS : run.phase === "leaving" ? run.phaseAge : 0;
}

export function segmentsLeft(run: Run): number {
  return SEGMENTS - clamp(Math.floor((ageOf(run) - BURNS) / TICKS_PER_SEGMENT), 0, SEGMENTS);
}

export function isSlain(run: Run): boolean {
  return ageOf(run) >= SLAIN;
}

/** How far the Rift stands open, from 0 to 1. */
export function riftFraction(run: Run): number {
  const age = ageOf(run);
  return clamp(Math.min((age - OPENS) / OPENING, (SLAIN - age) / SHUTTING), 0, 1);
}

export function playDownfall(run: Run, rift: Vector): void {
  const { serpent } = run;
  const age = ageOf(run);
  const burnt = (age - BURNS) / TICKS_PER_SEGMENT;

  if (age === OPENS) emit(run, "rift-opens", rift);
  if (serpent && Number.isInteger(burnt) && burnt > 0 && burnt <= SEGMENTS) {
    const at = pointOnBody(serpent, run, behindHead(SEGMENTS - burnt));
    emit(run, "serpent-burns", at, { sheet: "serpent/segment", amount: burnt / SEGMENTS });
  }
  if (age === SLAIN) emit(run, "serpent-slain", rift, { sheet: "serpent/head" });
}
