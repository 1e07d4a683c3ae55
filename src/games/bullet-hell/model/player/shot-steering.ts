import { perSecond } from "#engine/model/units";
import { angleTo, cos, degrees, sin, wrapAngle } from "#engine/physics/trig";
import { clamp, length, type Vector } from "#engine/physics/vector";
import type { Run } from "../run";
import { rankOf } from "./ship";
import { SHOTS, type Shots } from "./shot-kinds";
import type { Targets } from "./targets";

/** Homing looks for an enemy within `range` pixels of the point that far ahead of the shot. */
const HOMING = { range: 66, turnPerRank: perSecond(degrees(150)) } as const;
const SEEKING_RANGE = 320;
/** A shot looks for its target once in so many ticks. */
const LOOK_TICKS = 3;
/** A glaive slows to a halt over this many ticks, and then speeds up towards the ship. */
export const GLAIVE_OUT = 56;

/** Written over for each shot. */
const spot: Vector = { x: 0, y: 0 };

/** Ages every shot, and turns those that seek, home or return. */
export function steerShots(run: Run, targets: Targets): void {
  const { shots, ship } = run;
  const homing = rankOf(ship, "homing") * HOMING.turnPerRank;

  for (let row = 0; row < shots.count; row++) {
    const kind = shots.kindOf(row);
    const age = ++(shots.extra.age[row] as number);

    if (kind === SHOTS.glaive) steerGlaive(shots, row, age, ship);
    else if (age % LOOK_TICKS !== 0) continue;
    else if (kind.seeks) seek(shots, row, targets, 0, SEEKING_RANGE, kind.seeks);
    else if (kind.isGunfire && homing > 0) seek(shots, row, targets, HOMING.range, HOMING.range, homing);
  }
}

/** Sends a shot along an angle, as fast as it was. */
export function turnShot(
  shots: Shots,
  row: number,
  angle: number,
  speed: number = speedOf(shots, row),
): void {
  shots.steer(row, cos(angle) * speed, sin(angle) * speed);
}

export function speedOf({ vx, vy }: Shots, row: number): number {
  return length(vx[row] as number, vy[row] as number);
}

function seek(
  shots: Shots,
  row: number,
  targets: Targets,
  ahead: number,
  range: number,
  turnRate: number,
): void {
  const target = targets.nearest(pointAhead(shots, row, ahead), range, shots.extra.lastHit[row]);
  if (!target) return;

  const heading = shots.headingOf(row);
  const bearing = wrapAngle(angleTo(pointAhead(shots, row, 0), target) - heading);
  turnShot(shots, row, heading + clamp(bearing, -turnRate * LOOK_TICKS, turnRate * LOOK_TICKS));
}

function steerGlaive(shots: Shots, row: number, age: number, ship: Vector): void {
  const angle = age < GLAIVE_OUT ? shots.headingOf(row) : angleTo(pointAhead(shots, row, 0), ship);
  turnShot(shots, row, angle, (SHOTS.glaive.speed * Math.abs(GLAIVE_OUT - age - 0.5)) / GLAIVE_OUT);
  if (age === GLAIVE_OUT) shots.extra.lastHit[row] = 0;
}

function pointAhead(shots: Shots, row: number, reach: number): Vector {
  const ticks = reach && reach / speedOf(shots, row);
  spot.x = (shots.x[row] as number) + (shots.vx[row] as number) * ticks;
  spot.y = (shots.y[row] as number) + (shots.vy[row] as number) * ticks;
  return spot;
}
