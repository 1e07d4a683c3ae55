import { leastBy } from "#engine/model/least-by";
import { perSecond } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { along, firstHit, MISS, placedCircles, type Sweep, sweepBody } from "#engine/physics/collider";
import { angleTo, atan2, cos, degrees, pointAlong, sin, wrapAngle } from "#engine/physics/trig";
import { clamp, contains, distance, type Vector } from "#engine/physics/vector";
import { circleRound, viewOf } from "../camera";
import type { Run } from "../run";
import type { Solid } from "../sector/space";
import { rankOf } from "./ship";
import { launch, REBOUND, SHOT_SPEED, SPARK } from "./shot-kinds";
import { isWrecked, strike, type Target, targetsNear } from "./targets";

/** In pixels: shots fade this far beyond the screen, so nothing dies unseen. */
const VIEW_MARGIN = 24;
const HOMING = { range: 130, cone: degrees(70), turnPerRank: perSecond(degrees(130)) } as const;

export function moveShots(run: Run): void {
  const { shots } = run;
  if (shots.count === 0) return;

  const field = viewOf(run.camera, VIEW_MARGIN);
  const whole = circleRound(viewOf(run.camera, VIEW_MARGIN + SHOT_SPEED));
  const targets = targetsNear(run, whole);
  const bodies = [...targets, ...run.space.solids.near(whole)];

  if (rankOf(run.ship, "homing") > 0) for (let row = 0; row < shots.count; row++) home(run, row, targets);
  shots.move();

  for (let row = shots.count - 1; row >= 0; row--) {
    const path = shots.lastMove(row);
    if (!contains(field, path.x, path.y) || isSpent(run, row, path, bodies)) shots.remove(row);
  }
}

/** Lets a shot hit the first thing on its path, and tells whether that was the end of it. */
function isSpent(run: Run, row: number, path: Sweep, bodies: readonly (Target | Solid)[]): boolean {
  const { pierces, lastHit } = run.shots.extra;
  const hit = firstHit(bodies, (body) =>
    "id" in body && (body.id === lastHit[row] || isWrecked(body)) ? MISS : sweepBody(path, body),
  );
  if (!hit) return false;

  const kind = run.shots.kindOf(row);
  const at = along(path, hit.fraction);
  if ("id" in hit.item) {
    lastHit[row] = hit.item.id;
    strike(run, hit.item, kind.damage, at);
    return (pierces[row] as number)-- === 0;
  }

  emit(run, kind === SPARK ? "spark-spent" : "shot-blocked", at);
  if (rankOf(run.ship, "ricochet") > 0 && kind !== SPARK && kind !== REBOUND)
    rebound(run, path, at, hit.item);
  return true;
}

/** Fires a new shot, reflected off the solid's surface. */
function rebound(run: Run, { dx, dy }: Sweep, at: Vector, solid: Solid): void {
  const face = leastBy(placedCircles(solid), (circle) => distance(circle, at) - circle.radius);
  const outwards = angleTo(face, at);
  launch(
    run,
    REBOUND,
    pointAlong(face, outwards, face.radius + REBOUND.radius + 1),
    2 * outwards - atan2(-dy, -dx),
  );
}

/** Bends a shot towards the nearest enemy ahead of it. */
function home({ shots, ship }: Run, row: number, targets: readonly Target[]): void {
  const shot = shots.circleOf(row);
  const heading = atan2(shots.vy[row] as number, shots.vx[row] as number);
  let nearest: number = HOMING.range;
  let turn = 0;

  for (const target of targets) {
    const gap = distance(shot, target) - target.shape.reach;
    if (gap >= nearest || target.id === shots.extra.lastHit[row]) continue;

    const bearing = wrapAngle(angleTo(shot, target) - heading);
    if (Math.abs(bearing) >= HOMING.cone) continue;
    nearest = gap;
    turn = bearing;
  }
  if (turn === 0) return;

  const most = rankOf(ship, "homing") * HOMING.turnPerRank;
  const course = heading + clamp(turn, -most, most);
  shots.steer(row, cos(course) * SHOT_SPEED, sin(course) * SHOT_SPEED);
}
