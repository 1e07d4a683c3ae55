// Thousands of shots may be in the air, so one that hits nothing allocates nothing.

import { leastBy } from "#engine/model/least-by";
import { emit } from "#engine/model/world";
import { isWithin, MISS, placedCircles, type Sweep, sweepBody } from "#engine/physics/collider";
import { angleTo, atan2, HALF_TURN, pointAlong } from "#engine/physics/trig";
import { type Box, clamp, contains, distance, type Vector } from "#engine/physics/vector";
import { circleRound, viewOf } from "../camera";
import type { Run } from "../run";
import type { Solid } from "../sector/space";
import { HULL_RADIUS, has, rankOf } from "./ship";
import { launchRing, SHOT_KINDS, SHOTS } from "./shot-kinds";
import { GLAIVE_OUT, speedOf, steerShots, turnShot } from "./shot-steering";
import { strikeWithin, type Target, type Targets } from "./targets";

/** In pixels: shots fade this far beyond the screen, so nothing dies unseen. */
const VIEW_MARGIN = 24;
/** In pixels flown, and in what a rank adds to a shot's damage. */
const POINT_BLANK = { within: 100, gain: 0.4, price: 0.07 } as const;
const LONG_BARREL = { beyond: 100, gain: 0.13 } as const;
/** A pinball never misses, so each bounce leaves it only this fraction of its damage. */
const PINBALL = { damage: 0.8, range: 400, rangeFromEnemy: 160 } as const;
const SPLASH_DAMAGE = 0.5;
const GLITTER = 6;

/** Written over for each shot: its last move, and where that ended. */
const path: Sweep = { x: 0, y: 0, dx: 0, dy: 0, radius: 0 };
const at: Vector = { x: 0, y: 0 };

export function moveShots(run: Run, targets: Targets): void {
  const { shots, camera } = run;
  if (shots.count === 0) return;

  const screen = viewOf(camera);
  const field = viewOf(camera, VIEW_MARGIN);
  const solids = run.space.solids.near(circleRound(field));
  steerShots(run, targets);
  shots.move();

  for (let row = shots.count - 1; row >= 0; row--) {
    trace(run, row);
    if (isSpent(run, row, targets, solids) || isOld(run, row)) end(run, row);
    else if (contains(screen, at.x, at.y) || shots.kindOf(row) === SHOTS.glaive) continue;
    else if (shots.extra.bounces[row]) bounceOffEdge(run, row, targets, screen);
    else if (!contains(field, at.x, at.y)) shots.remove(row);
  }
}

function trace({ shots }: Run, row: number): void {
  at.x = shots.x[row] as number;
  at.y = shots.y[row] as number;
  path.dx = shots.vx[row] as number;
  path.dy = shots.vy[row] as number;
  path.x = at.x - path.dx;
  path.y = at.y - path.dy;
  path.radius = shots.kindOf(row).radius;
}

function stopAt(fraction: number): void {
  at.x = path.x + path.dx * fraction;
  at.y = path.y + path.dy * fraction;
}

function isOld({ shots, ship }: Run, row: number): boolean {
  const kind = shots.kindOf(row);
  const age = shots.extra.age[row] as number;
  const isCaught = kind === SHOTS.glaive && age > GLAIVE_OUT && isWithin(at, ship, HULL_RADIUS);
  return isCaught || age >= (kind.life ?? Number.POSITIVE_INFINITY);
}

function end(run: Run, row: number): void {
  const isRocket = run.shots.kindOf(row) === SHOTS.rocket;
  run.shots.remove(row);
  if (isRocket) launchRing(run, SHOTS.glitter, at, atan2(path.dy, path.dx), GLITTER);
}

/** Lets a shot hit the first thing on its path, and tells whether that was the end of it. */
function isSpent(run: Run, row: number, targets: Targets, solids: readonly Solid[]): boolean {
  const target = targets.firstAlong(path, run.shots.extra.lastHit[row] as number);
  let first = target ? targets.contact : MISS;
  let rock: Solid | undefined;

  if (run.shots.kindOf(row) !== SHOTS.glaive) {
    for (const solid of solids) {
      const fraction = sweepBody(path, solid);
      if (fraction >= first) continue;
      first = fraction;
      rock = solid;
    }
  }
  if (first === MISS) return false;

  stopAt(first);
  return rock ? hitRock(run, row, targets, rock) : hitTarget(run, row, targets, target as Target);
}

function hitTarget(run: Run, row: number, targets: Targets, target: Target): boolean {
  const { pierces, bounces, lastHit } = run.shots.extra;
  const { id } = target;
  const damage = damageOf(run, row);

  lastHit[row] = id;
  targets.strike(target, damage, at);
  splash(run, row, targets, id);
  if (run.shots.kindOf(row) === SHOTS.glaive || (pierces[row] as number)-- > 0) return false;

  const next = bounces[row] && has(run.ship, "pinball") && targets.nearest(at, PINBALL.rangeFromEnemy, id);
  if (next) bounce(run, row, angleTo(at, next));
  return !next;
}

function hitRock(run: Run, row: number, targets: Targets, rock: Solid): boolean {
  emit(run, run.shots.kindOf(row).isSlight ? "spark-spent" : "shot-blocked", at);
  splash(run, row, targets, 0);
  if (!run.shots.extra.bounces[row]) return true;

  const face = leastBy(placedCircles(rock), (circle) => distance(circle, at) - circle.radius);
  const outwards = angleTo(face, at);
  Object.assign(at, pointAlong(face, outwards, face.radius + path.radius + 2));
  bounceOffWall(run, row, targets, 2 * outwards - atan2(-path.dy, -path.dx));
  return false;
}

function bounceOffEdge(run: Run, row: number, targets: Targets, { x, y, width, height }: Box): void {
  const heading = atan2(path.dy, path.dx);
  const isSide = at.x < x || at.x >= x + width;
  at.x = clamp(at.x, x + 1, x + width - 1);
  at.y = clamp(at.y, y + 1, y + height - 1);
  bounceOffWall(run, row, targets, isSide ? HALF_TURN - heading : -heading);
}

function bounceOffWall(run: Run, row: number, targets: Targets, reflected: number): void {
  const target = has(run.ship, "pinball") ? targets.nearest(at, PINBALL.range) : null;
  run.shots.extra.lastHit[row] = 0;
  bounce(run, row, target ? angleTo(at, target) : reflected);
}

/** The shot sets out afresh from where it stopped. */
function bounce({ shots, ship }: Run, row: number, angle: number): void {
  const { damage, bounces, age } = shots.extra;
  const isPinball = has(ship, "pinball");

  shots.x[row] = at.x;
  shots.y[row] = at.y;
  shots.kind[row] = SHOT_KINDS.indexOf(isPinball ? SHOTS.pinball : SHOTS.rebound);
  if (isPinball) (damage[row] as number) *= PINBALL.damage;
  (bounces[row] as number)--;
  age[row] = 0;
  turnShot(shots, row, angle);
}

function splash(run: Run, row: number, targets: Targets, except: number): void {
  const radius = run.shots.kindOf(row).splash;
  if (!radius) return;

  emit(run, "shot-burst", at, { amount: radius });
  strikeWithin(targets, at, radius, damageOf(run, row) * SPLASH_DAMAGE, except);
}

function damageOf({ shots, ship }: Run, row: number): number {
  const damage = shots.extra.damage[row] as number;
  if (!shots.kindOf(row).isGunfire) return damage;

  const flown = (shots.extra.age[row] as number) * speedOf(shots, row);
  const near = flown < POINT_BLANK.within ? POINT_BLANK.gain : -POINT_BLANK.price;
  const far = flown > LONG_BARREL.beyond ? LONG_BARREL.gain : 0;
  return damage * (1 + near * rankOf(ship, "point-blank") + far * rankOf(ship, "long-barrel"));
}
