// The autopilot in a hurry, for the times of the trials.

import type { Pilot } from "#engine/model/gameplay-model";
import type { Run } from "../model/run";
import { type Manoeuvre, towards } from "./manoeuvre";
import type { Navigator } from "./navigator";
import { sideScrollPilot } from "./pilot";
import type { Tactics } from "./tactics";

export interface Pace {
  /** It stops sprinting at the first stamina, and starts again at the second. Null never sprints. */
  readonly stamina: readonly [spent: number, rested: number] | null;
  /** A roll is a little faster than a sprint, and rests the legs. */
  readonly rolls: boolean;
  /** It first tries never to brake, which carries it from spring to spring and off the ends of ledges. */
  readonly bolts?: boolean;
}

/** It tries the hurried form of its likeliest move first, and keeps that wherever it is safe. */
export function racer(pace: Pace, navigator?: Navigator): Pilot<Run> {
  return sideScrollPilot(0, undefined, navigator && ((): Navigator => navigator), (tactics) =>
    hurried(tactics, pace),
  );
}

function hurried(tactics: Tactics, { stamina, rolls, bolts }: Pace): Tactics {
  const manoeuvres = (run: Run): Manoeuvre[] => {
    const { astronaut } = run;
    const usual = tactics.manoeuvres(run).map((move) => (stamina ? move : { ...move, sprints: false }));
    const [likeliest] = usual;
    if (!likeliest) return usual;

    const sprints = stamina !== null && astronaut.stamina > stamina[astronaut.isSprinting ? 0 : 1];
    const canRoll = rolls && astronaut.rollRestTimer === 0 && !likeliest.jump;
    return [
      ...(bolts ? bolting(likeliest, run, sprints) : []),
      ...(canRoll ? [{ ...likeliest, rolls, sprints: false }] : []),
      ...(sprints && !likeliest.sprints ? [{ ...likeliest, sprints }] : []),
      ...usual,
    ];
  };
  return { ...tactics, manoeuvres };
}

/** Straight on the way that `move` sets off, with nowhere to land in mind. */
function bolting(move: Manoeuvre, run: Run, sprints: boolean): Manoeuvre[] {
  const way = Math.sign(move.target(run).x - run.astronaut.x);
  if (way === 0 || (move.jump && !move.via)) return [];

  const target = towards({ x: way * Infinity, y: Infinity });
  return sprints ? [{ target, sprints }, { target }] : [{ target }];
}
