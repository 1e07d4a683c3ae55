import {
  along,
  type Body,
  firstHit,
  placedCircles,
  type Sweep,
  sweepBody,
} from "../../../../physics/collider";
import { angleTo, atan2, degrees, pointAlong, polar, wrapAngle } from "../../../../physics/trig";
import type { Vector } from "../../../../physics/vector";
import { clamp, distance } from "../../../../physics/vector";
import { leastBy, nearestTo } from "../../../least-by";
import { perSecond } from "../../../units";
import { emit } from "../../../world";
import { isInView } from "../camera";
import type { Run } from "../run";
import type { Solid } from "../sector/space";
import { rankOf } from "./ship";
import { launch, REBOUND, SHOT_SPEED, SPARK } from "./shot-kinds";
import type { Target } from "./targets";
import { strike, targetsNear } from "./targets";

/** In pixels: shots fade this far beyond the screen, so nothing dies unseen. */
const VIEW_MARGIN = 24;
const HOMING = { range: 130, cone: degrees(70), turnPerRank: perSecond(degrees(130)) } as const;

export function moveShots(run: Run): void {
  const { shots } = run;
  if (rankOf(run.ship, "homing") > 0) for (let row = 0; row < shots.count; row++) home(run, row);

  shots.move();
  for (let row = shots.count - 1; row >= 0; row--) {
    const path = shots.lastMove(row);
    if (!isInView(run, path, VIEW_MARGIN) || isSpent(run, row, path)) shots.remove(row);
  }
}

/** Lets a shot hit the first thing on its path, and tells whether that was the end of it. */
function isSpent(run: Run, row: number, path: Sweep): boolean {
  const { pierces, lastHit } = run.shots.extra;
  const reach = { x: path.x, y: path.y, radius: SHOT_SPEED + path.radius };
  const fresh = targetsNear(run, reach).filter(({ id }) => id !== lastHit[row]);
  const hit = firstHit<Target | Solid>([...fresh, ...run.space.solids.near(reach)], (body) =>
    sweepBody(path, body),
  );
  if (!hit) return false;

  const at = along(path, hit.share);
  if (!("id" in hit.item)) {
    emit(run, "shot-blocked", at, { angle: atan2(-path.dy, -path.dx) });
    if (rankOf(run.ship, "ricochet") > 0 && ![SPARK, REBOUND].includes(run.shots.kindOf(row)))
      rebound(run, path, at, hit.item);
    return true;
  }

  lastHit[row] = hit.item.id;
  strike(run, hit.item, run.shots.kindOf(row).damage, at);
  return (pierces[row] as number)-- === 0;
}

/** A fresh shot leaves the solid as light leaves a mirror. */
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
function home(run: Run, row: number): void {
  const { x, y, vx, vy, extra } = run.shots;
  const shot = { x: x[row] as number, y: y[row] as number, radius: HOMING.range };
  const heading = atan2(vy[row] as number, vx[row] as number);
  const turnTo = (target: Body): number => wrapAngle(angleTo(shot, target) - heading);

  const isAhead = (target: Target): boolean =>
    target.id !== extra.lastHit[row] && Math.abs(turnTo(target)) < HOMING.cone;
  const prey = nearestTo(shot, targetsNear(run, shot).filter(isAhead));
  if (!prey) return;

  const most = rankOf(run.ship, "homing") * HOMING.turnPerRank;
  const velocity = polar(heading + clamp(turnTo(prey), -most, most), SHOT_SPEED);
  vx[row] = velocity.x;
  vy[row] = velocity.y;
}
