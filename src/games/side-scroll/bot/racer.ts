// The autopilot in a hurry, for the times of the trials.

import type { Pilot } from "#engine/model/gameplay-model";
import type { Run } from "../model/run";
import type { Manoeuvre } from "./manoeuvre";
import { sideScrollPilot } from "./pilot";
import type { Tactics } from "./tactics";

export interface Pace {
  /** It stops sprinting at the first stamina, and starts again at the second. Null never sprints. */
  readonly stamina: readonly [spent: number, rested: number] | null;
  /** A roll is a little faster than a sprint, and rests the legs. */
  readonly rolls: boolean;
}

/** It tries the hurried form of its likeliest move first, and keeps that wherever it is safe. */
export function racer(pace: Pace): Pilot<Run> {
  return sideScrollPilot(0, undefined, undefined, (tactics) => hurried(tactics, pace));
}

function hurried(tactics: Tactics, { stamina, rolls }: Pace): Tactics {
  const manoeuvres = (run: Run): Manoeuvre[] => {
    const { astronaut } = run;
    const usual = tactics.manoeuvres(run).map((move) => (stamina ? move : { ...move, sprints: false }));
    const [likeliest] = usual;
    if (!likeliest) return usual;

    const sprints = stamina !== null && astronaut.stamina > stamina[astronaut.isSprinting ? 0 : 1];
    const canRoll = rolls && astronaut.rollRestTimer === 0 && !likeliest.jump;
    return [
      ...(canRoll ? [{ ...likeliest, rolls, sprints: false }] : []),
      ...(sprints && !likeliest.sprints ? [{ ...likeliest, sprints }] : []),
      ...usual,
    ];
  };
  return { ...tactics, manoeuvres };
}
