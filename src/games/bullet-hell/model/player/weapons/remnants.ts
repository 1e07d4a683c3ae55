// What a teleport leaves where the ship was.

import { perSecond, seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { angleTo, pointAlong } from "#engine/physics/trig";
import type { Run } from "../../run";
import { clearBullets } from "../blast";
import type { Remnant } from "../ship";
import { powerOf } from "../stats";
import { strikeWithin, type Targets } from "../targets";
import { fireAtThreat } from "./wingmen";

const OUTPOST = { life: seconds(5), reload: 20 } as const;
/** The hole rests between its lives, or a ship could live inside one. */
const HOLE = {
  life: seconds(3),
  rest: seconds(3),
  radius: 34,
  reach: 56,
  speed: perSecond(70),
  range: 300,
  reload: 10,
  damage: 2.4,
} as const;

export function leaveOutpost(run: Run): void {
  const { ship } = run;
  ship.outpost = { x: ship.x, y: ship.y, timer: OUTPOST.life };
  emit(run, "outpost-left", ship);
}

export function openHole(run: Run): void {
  const { ship } = run;
  if (ship.reloads.singularity) return;

  ship.hole = { x: ship.x, y: ship.y, timer: HOLE.life };
  ship.reloads.singularity = HOLE.life + HOLE.rest;
  emit(run, "hole-opened", ship, { amount: HOLE.reach });
}

export function updateRemnants(run: Run, targets: Targets): void {
  const { ship } = run;
  if (ship.reloads.singularity) ship.reloads.singularity--;
  if (ship.outpost && --ship.outpost.timer === 0) ship.outpost = null;
  if (ship.hole && --ship.hole.timer === 0) ship.hole = null;

  if (ship.outpost && ship.outpost.timer % OUTPOST.reload === 0) fireAtThreat(run, targets, ship.outpost);
  if (ship.hole) feedHole(run, targets, ship.hole);
}

/** It drifts until an enemy is within its reach. */
function feedHole(run: Run, targets: Targets, hole: Remnant): void {
  const prey = targets.nearest(hole, HOLE.radius) ? null : targets.nearest(hole, HOLE.range);
  if (prey) Object.assign(hole, pointAlong(hole, angleTo(hole, prey), HOLE.speed));

  clearBullets(run, HOLE.radius, hole);
  if (hole.timer % HOLE.reload === 0)
    strikeWithin(targets, hole, HOLE.reach, HOLE.damage * powerOf(run.ship));
}
