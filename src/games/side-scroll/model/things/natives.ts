// Each world's own enemy. None can be stomped, and each has an answer of its own.

import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { compound, isWithin, touchesCircle } from "#engine/physics/collider";
import { angleTo } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import { middleOf } from "../astronaut/astronaut";
import { hurt, isUntouchable } from "../astronaut/health";
import { GRAVITY } from "../astronaut/movement";
import type { NativeName } from "../level";
import type { Run } from "../run";
import { fireFan, RETURNED_STAR, STAR } from "../shots";
import { barrierAt } from "../signals";
import { bottomOf, isInSight, isRockAt } from "../terrain";
import { TILE_SIZE } from "../tiles";
import { type Actor, beatOf, emitInSight, patrol, type ThingKind } from "./actor";
import { defeat, windUp } from "./enemies";
import { platformUnder } from "./footing";
import { smash } from "./locks";
import { hurtsBy } from "./obstacles";

// Lengths are in pixels, and speeds in pixels a tick.
/** It sleeps, stirs as a warning, and then stares. Anything slower than `still` escapes it. */
export const SENTRY = {
  stirs: seconds(1.6),
  stares: seconds(2.3),
  period: seconds(3.2),
  range: 7 * TILE_SIZE,
  eye: 26,
  still: 0.6,
  damage: 20,
} as const;
const CHARGER = {
  notices: 10 * TILE_SIZE,
  paws: seconds(0.7),
  runs: seconds(2.5),
  speed: 3.4,
  nose: 15,
  sheet: "side-scroll/charger",
  middle: 10,
  worth: 150,
} as const;
const SHARD = { speed: 0.45, sheet: "side-scroll/shard", middle: 22, worth: 100 } as const;
export const SEER = {
  warns: seconds(1.6),
  period: seconds(2.4),
  speed: 1.5,
  sheet: "side-scroll/seer",
  middle: 14,
  worth: 200,
} as const;

export const NATIVES: Readonly<Record<NativeName, ThingKind>> = {
  /** Stand still. */
  sentry: { act: keepWatch },

  /** Lure it into a wall or over an edge. */
  charger: {
    shape: compound([-6, -9, 8], [6, -9, 8]),
    act(charger: Actor, run: Run): void {
      if (charger.mode === "moving") charge(charger, run);
      else lieInWait(charger, run);
    },
    touch: hurtsBy(20),
  },

  /** Roll through it. */
  shard: {
    shape: compound([0, -9, 8], [0, -23, 8], [0, -37, 6]),
    act: (shard: Actor, run: Run): void => patrol(shard, run, SHARD.speed),
    touch(shard: Actor, run: Run): void {
      if (run.astronaut.rollTimer > 0 || run.astronaut.effects.shield > 0) defeat(shard, run, SHARD);
      else hurt(run, 20, shard);
    },
  },

  /** Roll into its star, which flies back. */
  seer: {
    shape: compound([0, -SEER.middle, 12]),
    act(seer: Actor, run: Run): void {
      const { shots } = run;
      const eye = { x: seer.x, y: seer.y - SEER.middle };
      if (windUp(seer, run, SEER))
        fireFan(run, STAR, eye, {
          count: 1,
          gap: 0,
          speed: SEER.speed,
          angle: angleTo(eye, middleOf(run.astronaut)),
        });

      for (let row = shots.count - 1; row >= 0 && !seer.isGone; row--) {
        if (shots.kindOf(row) !== RETURNED_STAR || !touchesCircle(seer, shots.circleOf(row))) continue;
        shots.remove(row);
        defeat(seer, run, SEER);
      }
    },
    touch: hurtsBy(15),
  },
};

export function eyeOf({ x, y }: Vector): Vector {
  return { x, y: y - SENTRY.eye };
}

/** It is spent once it has struck, until it next sleeps. */
function keepWatch(sentry: Actor, run: Run): void {
  const { astronaut, level } = run;
  sentry.timer = beatOf(sentry, run, SENTRY.period);
  sentry.facing = Math.sign(astronaut.x - sentry.x) || sentry.facing;
  if (sentry.timer === SENTRY.stirs) emitInSight(run, "sentry-stirs", sentry);
  if (sentry.timer === SENTRY.stares) emitInSight(run, "sentry-stares", sentry);
  if (sentry.timer < SENTRY.stares) sentry.mode = "resting";
  if (sentry.timer < SENTRY.stares || isUntouchable(run)) return;

  const [eye, middle] = [eyeOf(sentry), middleOf(astronaut)];
  const isMoving = astronaut.vy !== 0 || Math.abs(astronaut.vx) > SENTRY.still;
  if (!isMoving || !isWithin(eye, middle, SENTRY.range) || !isInSight(level, eye, middle)) return;
  sentry.mode = "spent";
  emit(run, "laser", sentry);
  hurt(run, SENTRY.damage, sentry);
}

function lieInWait(charger: Actor, run: Run): void {
  const { astronaut, level } = run;
  if (charger.mode === "winding") {
    if (++charger.timer < CHARGER.paws) return;
    Object.assign(charger, { mode: "moving", timer: 0 });
    return;
  }

  const isAhead =
    Math.abs(astronaut.x - charger.x) < CHARGER.notices && Math.abs(astronaut.y - charger.y) < 2 * TILE_SIZE;
  if (!isAhead || !isInSight(level, { x: charger.x, y: charger.y - CHARGER.middle }, middleOf(astronaut)))
    return;
  Object.assign(charger, { mode: "winding", timer: 0, facing: Math.sign(astronaut.x - charger.x) || 1 });
  emit(run, "snort", charger, { amount: charger.facing });
}

/** It cannot turn or stop in time. It goes through blocks, but a wall or a fall is its end. */
function charge(charger: Actor, run: Run): void {
  const { level } = run;
  const { x, y, facing } = charger;
  const nose = { x: x + facing * CHARGER.nose, y: y - TILE_SIZE / 2 };
  const barrier = barrierAt(run, nose);
  const isHeld =
    isRockAt(level, x, y + 1) || barrierAt(run, { x, y: y + 1 }) || platformUnder(run, x, y, y + 1);
  if (barrier?.name === "block") smash(barrier, run);

  if (
    barrier?.name === "door" ||
    isRockAt(level, nose.x, nose.y) ||
    y > bottomOf(level) ||
    (isHeld && charger.vy > 0)
  ) {
    defeat(charger, run, CHARGER);
  } else if (isHeld && ++charger.timer > CHARGER.runs) {
    Object.assign(charger, { mode: "resting", vx: 0 });
  } else {
    charger.vx = facing * CHARGER.speed;
    charger.vy = isHeld ? 0 : charger.vy + GRAVITY;
    charger.x += charger.vx;
    charger.y += charger.vy;
  }
}
