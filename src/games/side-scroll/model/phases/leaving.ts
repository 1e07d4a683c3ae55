// The scene at a level's exit. The astronaut dives in, and then the serpent comes.

import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { arch } from "#engine/physics/easing";
import { approach, clamp, lerp, type Vector } from "#engine/physics/vector";
import { travelOn } from "../campaign";
import { depthOf, HEADINGS, pointAt } from "../course";
import type { Run } from "../run";
import { DOWNFALL_TICKS, hasDownfall, playDownfall } from "../serpent/downfall";
import { headOn } from "../serpent/serpent";
import { EXIT_MOUTH } from "./play";

const DIVE_TICKS: number = seconds(0.6);
const LEAVING_TICKS: number = seconds(3.2);
/** The tick at which the exit answers: the egg hatches, or the serpent is all but there. */
export const CLIMAX: number = seconds(1.3);

// In pixels.
const DIVE_HEIGHT = 22;
const JAWS_IN_RIFT = 30;
/** In pixels a tick, and for the ship in pixels a tick, per tick. */
const LUNGE_SPEED = 9;
const SHIP_THRUST = 0.1;

export function leave(run: Run): void {
  const { phaseAge, level } = run;
  const { look } = level.exit;

  if (look === "egg") {
    if (phaseAge === CLIMAX) emit(run, "hatch", mouthOf(run), { sheet: "serpent/egg" });
  } else if (phaseAge === DIVE_TICKS) {
    emit(run, look === "portal" ? "dive" : "lift-off", mouthOf(run));
    if (run.serpent) emit(run, "serpent-roar", run.serpent, { amount: 1 });
  }

  lunge(run);
  playDownfall(run, mouthOf(run));
  if (phaseAge >= leavingTicks(run)) travelOn(run);
}

export function leavingTicks(run: Run): number {
  return hasDownfall(run) ? DOWNFALL_TICKS : LEAVING_TICKS;
}

export function mouthOf({ level }: Run): Vector {
  return { x: level.exit.x, y: level.exit.y - EXIT_MOUTH };
}

/** From 0 to 1. The egg exit has no dive animation. */
export function diveFraction({ phase, phaseAge, level }: Run): number {
  if (level.exit.look === "egg" || (phase !== "leaving" && phase !== "won")) return 0;
  return phase === "won" ? 1 : Math.min(1, phaseAge / DIVE_TICKS);
}

/** Where the astronaut is shown: an arc from where the exit was reached into its mouth. */
export function divePoint(run: Run, from: Vector): Vector {
  const fraction = diveFraction(run);
  const mouth = mouthOf(run);
  return {
    x: lerp(from.x, mouth.x, fraction),
    y: lerp(from.y, mouth.y, fraction) - DIVE_HEIGHT * arch(fraction),
  };
}

/** How far the spaceship has flown, in pixels. It leaves a little before the serpent arrives. */
export function shipFlight({ phase, phaseAge }: Run): number {
  if (phase !== "leaving" && phase !== "won") return 0;
  const flown = Math.max(0, (phase === "won" ? LEAVING_TICKS : phaseAge) - DIVE_TICKS);
  return (SHIP_THRUST * flown * flown) / 2;
}

/** However far back it was, the serpent is timed to arrive just after the climax. */
function lunge(run: Run): void {
  const { serpent, phaseAge, level } = run;
  if (!serpent || level.exit.look === "egg") return;

  const mouth = mouthOf(run);
  const { course } = level;
  const { across } = HEADINGS[course];
  const [from, goal] = [depthOf(course, serpent), depthOf(course, mouth)];
  const past = (phaseAge - CLIMAX - DIVE_TICKS / 3) * LUNGE_SPEED;
  const to = Math.max(from, goal + (hasDownfall(run) ? Math.min(past, -JAWS_IN_RIFT) : past));
  if (from < goal && to >= goal && level.exit.look === "portal") emit(run, "dive", mouth, { amount: 1 });

  const drift = approach(serpent[across], mouth[across], LUNGE_SPEED / 3) - serpent[across];
  headOn(run, serpent, clamp(to - from, 0, LUNGE_SPEED), drift);
  serpent.feint = Math.max(0, from + serpent.feint - to);
  Object.assign(serpent, pointAt(course, to, serpent[across] + drift));
}
