import { along, type Body, MISS, type Sweep, sweepBody } from "../../../../physics/collider";
import { angleTo, atan2, degrees, polar, wrapAngle } from "../../../../physics/trig";
import { clamp, nearestFirst } from "../../../../physics/vector";
import { perSecond } from "../../../units";
import { emit } from "../../../world";
import { isInView } from "../camera";
import type { Run } from "../run";
import { SHOT_SPEED } from "./gun";
import { rankOf } from "./ship";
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
  const [target, toTarget] = firstOnPath(path, fresh);
  const [, toSolid] = firstOnPath(path, run.space.solids.near(reach));

  if (toSolid < toTarget)
    emit(run, "shot-blocked", along(path, toSolid), { angle: atan2(-path.dy, -path.dx) });
  if (!target || toSolid < toTarget) return toSolid !== MISS;

  lastHit[row] = target.id;
  strike(run, target, run.shots.kindOf(row).damage, along(path, toTarget));
  return (pierces[row] as number)-- === 0;
}

function firstOnPath<Item extends Body>(path: Sweep, bodies: readonly Item[]): [Item | null, share: number] {
  let first: [Item | null, number] = [null, MISS];
  for (const body of bodies) {
    const share = sweepBody(path, body);
    if (share < first[1]) first = [body, share];
  }
  return first;
}

/** Bends a shot towards the nearest enemy ahead of it. */
function home(run: Run, row: number): void {
  const { x, y, vx, vy, extra } = run.shots;
  const shot = { x: x[row] as number, y: y[row] as number, radius: HOMING.range };
  const heading = atan2(vy[row] as number, vx[row] as number);
  const turnTo = (target: Body): number => wrapAngle(angleTo(shot, target) - heading);

  const [prey] = targetsNear(run, shot)
    .filter((target) => target.id !== extra.lastHit[row] && Math.abs(turnTo(target)) < HOMING.cone)
    .sort(nearestFirst(shot));
  if (!prey) return;

  const most = rankOf(run.ship, "homing") * HOMING.turnPerRank;
  const velocity = polar(heading + clamp(turnTo(prey), -most, most), SHOT_SPEED);
  vx[row] = velocity.x;
  vy[row] = velocity.y;
}
