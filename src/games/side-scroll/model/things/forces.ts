// What moves the astronaut: springs, belts, winds, fields of other gravity, and the jetpack.

import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { middleOf } from "../astronaut/astronaut";
import { GRAVITY, gravityAt, throwUp } from "../astronaut/movement";
import { slideAcross } from "../astronaut/sliding";
import { covers, type ForceName } from "../level";
import type { Run } from "../run";
import { type Actor, beatOf, emitInSight, type ThingKind } from "./actor";
import { isStoodOn } from "./footing";
import { GENEROUS, LIFT } from "./pickups";

/** Its pad is so far from its middle and so high, in pixels, and it quivers for so many ticks. */
export const SPRING = { reach: 12, pad: 8, quivers: 16 } as const;
/** In pixels a tick, and in pixels a tick, per tick. */
export const UPDRAFT = { speed: 3.4, push: 0.9 } as const;
/** The fraction of a wind that moves boots on the ground. */
const SHELTER = 0.5;
/** A gust shows for so long before it blows. */
export const GUST_WARNING: number = seconds(0.6);
export const JETPACK_RETURNS: number = seconds(2);
const TICKS_PER_SOUND = 24;

export const FORCES: Readonly<Record<ForceName, ThingKind>> = {
  spring: {
    act(spring: Actor, run: Run): void {
      const { astronaut, level } = run;
      const above = spring.y - astronaut.y;
      spring.timer = Math.max(0, spring.timer - 1);
      if (
        Math.abs(astronaut.x - spring.x) > SPRING.reach ||
        above < 0 ||
        above > SPRING.pad ||
        astronaut.vy < 0
      )
        return;

      throwUp(
        astronaut,
        Math.sqrt(
          2 * GRAVITY * gravityAt(level, middleOf(astronaut)) * (spring.thing.height + SPRING.pad - above),
        ),
      );
      astronaut.stretch = 1;
      spring.timer = SPRING.quivers;
      emit(run, "spring", spring);
    },
  },

  conveyor: {
    act(belt: Actor, run: Run): void {
      if (!isStoodOn(belt, run)) return;
      slideAcross(run, belt.thing.power);
      if (run.clock % TICKS_PER_SOUND === 0) emit(run, "belt", run.astronaut);
    },
  },

  wind: {
    /** With a period, it rests for the first half of each. */
    act(wind: Actor, run: Run): void {
      const { period, power } = wind.thing;
      wind.timer = period > 0 ? beatOf(wind, run, period) : 0;
      wind.isActive = wind.timer >= period / 2;
      if (!wind.isActive || !blowsOn(wind, run)) return;
      slideAcross(run, run.astronaut.isGrounded ? power * SHELTER : power);
    },
  },

  updraft: {
    act(updraft: Actor, run: Run): void {
      const { astronaut } = run;
      if (!blowsOn(updraft, run) || astronaut.vy < -UPDRAFT.speed) return;
      throwUp(astronaut, Math.min(UPDRAFT.speed, UPDRAFT.push - astronaut.vy));
    },
  },

  /** The astronaut's own movement reads its gravity. */
  field: {
    act(field: Actor, run: Run): void {
      const middle = middleOf(run.astronaut);
      const isInside = covers(field.thing, middle);
      if (isInside && field.timer === 0) emit(run, "field", middle, { amount: field.thing.power });
      field.timer = Number(isInside);
    },
  },

  /** It always comes back, so that wasted fuel strands nobody. */
  jetpack: {
    shape: GENEROUS,
    act(pack: Actor, run: Run): void {
      if (pack.timer === 1) emitInSight(run, "restock", pack);
      pack.timer = Math.max(0, pack.timer - 1);
      pack.isActive = pack.timer === 0;
    },
    touch(pack: Actor, run: Run): void {
      const { astronaut } = run;
      if (astronaut.fuel >= pack.thing.period) return;

      astronaut.fuel = pack.thing.period;
      astronaut.tank = pack.thing.period;
      pack.timer = JETPACK_RETURNS;
      emit(run, "jetpack", { x: pack.x, y: pack.y - LIFT });
    },
  },
};

function blowsOn({ thing }: Actor, run: Run): boolean {
  const isInside = covers(thing, middleOf(run.astronaut));
  if (isInside && run.clock % TICKS_PER_SOUND === 0) emit(run, "gust", run.astronaut);
  return isInside;
}
