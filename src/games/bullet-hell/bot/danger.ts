import { isWithin } from "#engine/physics/collider";
import { clamp, distance, length, type Vector } from "#engine/physics/vector";
import { type Laser, nearestOnBeam } from "../model/hostile-fire/lasers";
import { CORE_RADIUS } from "../model/player/ship";
import type { Hazard, Perception } from "./perception";

/** How far ahead the pilot thinks, in ticks. */
export const HORIZON = 30;
/** In pixels: a miss by less than this still counts for something. */
const COMFORT = 7;
/** The most that any number of faint bullets add to a risk. */
const FAINT_RISK = 0.2;
const BEAM_STEP_TICKS = 5;

/** A straight flight, which starts now. */
export interface Course extends Vector {
  readonly vx: number;
  readonly vy: number;
}

export interface Danger {
  /** 0 in empty space, and about 1 for each hit that is sure and soon. */
  readonly risk: number;
  /** Infinite if the course is clear. */
  readonly ticksToHit: number;
}

/** What was perceived, as it should be by now, if all has flown straight on. */
export function extrapolate(perception: Perception, tick: number): Perception {
  const age = tick - perception.tick;
  if (age === 0) return perception;

  const carry = (hazard: Hazard): Hazard => ({
    ...hazard,
    x: hazard.x + hazard.vx * age,
    y: hazard.y + hazard.vy * age,
  });
  const beams = perception.beams.map((beam) => beamAfter(beam, age));
  const { hazards, faint, targets } = perception;
  return { tick, hazards: hazards.map(carry), faint: faint.map(carry), targets: targets.map(carry), beams };
}

/** Leaves out the hazards that cannot reach a ship which stays within so many pixels of a point. */
export function narrowTo(perception: Perception, point: Vector, range: number): Perception {
  const canReach = (hazard: Hazard): boolean =>
    isWithin(hazard, point, range + hazard.radius + COMFORT + length(hazard.vx, hazard.vy) * HORIZON);
  return {
    ...perception,
    hazards: perception.hazards.filter(canReach),
    faint: perception.faint.filter(canReach),
  };
}

export function dangerOf(
  { hazards, faint, beams }: Perception,
  course: Course,
  horizon: number = HORIZON,
): Danger {
  const { risk, ticksToHit } = dangerAmong(hazards, beams, course, horizon);
  const unease = dangerAmong(faint, [], course, horizon).risk;
  return { risk: risk + (FAINT_RISK * unease) / (1 + unease), ticksToHit };
}

function dangerAmong(
  hazards: readonly Hazard[],
  beams: readonly Laser[],
  course: Course,
  horizon: number,
): Danger {
  let risk = 0;
  let ticksToHit = Number.POSITIVE_INFINITY;
  const meet = (clearance: number, ticks: number): void => {
    if (clearance >= COMFORT) return;
    const closeness = clearance < 0 ? 1 : 0.3 * (1 - clearance / COMFORT) * (1 - clearance / COMFORT);
    risk += closeness / (1 + ticks / 6);
    if (clearance < 0) ticksToHit = Math.min(ticksToHit, ticks);
  };

  for (const hazard of hazards) {
    const x = hazard.x - course.x;
    const y = hazard.y - course.y;
    const vx = hazard.vx - course.vx;
    const vy = hazard.vy - course.vy;
    const speed = length(vx, vy) + 1e-6;
    const nearestAt = clamp(-(x * vx + y * vy) / (speed * speed), 1, horizon);
    const miss = length(x + vx * nearestAt, y + vy * nearestAt);
    const overlap = miss < hazard.radius ? Math.sqrt(hazard.radius * hazard.radius - miss * miss) : 0;
    meet(miss - hazard.radius, Math.max(0, nearestAt - overlap / speed));
  }

  for (const beam of beams) {
    for (let ticks = 1; ticks <= horizon; ticks += BEAM_STEP_TICKS) {
      meet(
        beamClearance(
          beamAfter(beam, ticks),
          { x: course.x + course.vx * ticks, y: course.y + course.vy * ticks },
          course,
        ),
        ticks,
      );
    }
  }
  return { risk, ticksToHit };
}

/** A beam is taken to be wider by the way flown between two looks at it, so that none is stepped over. */
function beamClearance(beam: Laser, at: Vector, { vx, vy }: Course): number {
  if (beam.warnTimer > BEAM_STEP_TICKS || beam.burnTimer <= 0) return Number.POSITIVE_INFINITY;
  const stride = (length(vx, vy) * BEAM_STEP_TICKS) / 2;
  return distance(nearestOnBeam(beam, at), at) - Math.max(beam.width / 2 + CORE_RADIUS, stride);
}

function beamAfter(beam: Laser, ticks: number): Laser {
  const burnt = Math.max(0, ticks - beam.warnTimer);
  const warnTimer = Math.max(0, beam.warnTimer - ticks);
  return { ...beam, angle: beam.angle + beam.spin * burnt, warnTimer, burnTimer: beam.burnTimer - burnt };
}
