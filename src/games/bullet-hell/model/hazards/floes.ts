import { perSecond } from "#engine/model/units";
import { emit } from "#engine/model/world";
import {
  type Circle,
  circlesOf,
  disc,
  isWithin,
  MISS,
  type Shape,
  sweepBody,
} from "#engine/physics/collider";
import { degrees, polar, TURN } from "#engine/physics/trig";
import { length, lerp } from "#engine/physics/vector";
import { viewOf } from "../camera";
import { hullOf } from "../player/ship";
import { strike } from "../player/strikes";
import type { Run } from "../run";
import { claimRoom, type Plot } from "../sector/plot";
import type { Solid, Space } from "../sector/space";

export const FLOE_SHAPES: Readonly<Record<string, Shape>> = {
  "bullet-hell/floe-small": disc(18),
  "bullet-hell/floe-large": disc(29),
};

const FLOES_PER_QUID = 5;
/** Left alone, a floe's speed settles to the first. From the second it crushes, and it never passes the third. */
const CRUISE: number = perSecond(30);
const CRUSHING: number = perSecond(75);
const FASTEST: number = perSecond(230);
const DRAG = 0.012;
/** What a shot adds to a floe's speed, times the floe's radius. */
const SHOVE: number = perSecond(1050);
const CRUSH_DAMAGE = 14;
const SPIN: number = perSecond(degrees(20));
/** In pixels. Further than this off the screen, floes lie still. */
const AWAKE_MARGIN = 160;
const FROM_START = 130;

export type Floe = Solid & { vx: number; vy: number };

export function isFloe(solid: Solid): solid is Floe {
  return solid.vx !== undefined;
}

export function isCrushing({ vx, vy }: Floe): boolean {
  return length(vx, vy) >= CRUSHING;
}

export function placeFloes(space: Space, plot: Plot): void {
  const { random } = plot;
  for (let left = FLOES_PER_QUID; left > 0; left--) {
    const [sheet, shape] = random.pick(Object.entries(FLOE_SHAPES));
    const spot = claimRoom(plot, shape, FROM_START);
    const { x: vx, y: vy } = polar(random.between(0, TURN), CRUISE);
    const spin = random.between(-SPIN, SPIN);
    if (spot) space.solids.add({ x: spot.x, y: spot.y, vx, vy, sheet, shape, frame: 0, rotation: 0, spin });
  }
}

export function driftFloes(run: Run): void {
  const { space } = run;
  for (const floe of space.solids.within(viewOf(run.camera, AWAKE_MARGIN)).filter(isFloe)) {
    takeShots(run, floe);
    easeSpeed(floe);
    collide(run, floe);
    space.solids.move(floe, { x: floe.x + floe.vx, y: floe.y + floe.vy });
  }
}

/** Each shot that is about to end on the floe shoves it the way that the shot was flying. */
function takeShots({ shots }: Run, floe: Floe): void {
  for (let row = 0; row < shots.count; row++) {
    const { x, y, dx, dy, radius } = shots.lastMove(row);
    if (sweepBody({ x: x + dx, y: y + dy, dx, dy, radius }, floe) === MISS) continue;

    const shove = SHOVE / floe.shape.reach / Math.max(1, length(dx, dy));
    floe.vx += dx * shove;
    floe.vy += dy * shove;
  }
}

function easeSpeed(floe: Floe): void {
  const speed = length(floe.vx, floe.vy);
  const scale = speed > 0 ? Math.min(FASTEST, lerp(speed, CRUISE, DRAG)) / speed : 0;
  floe.vx *= scale;
  floe.vy *= scale;
}

/** It bounces off everything, the ship too, and so never pins the ship to a rock. */
function collide(run: Run, floe: Floe): void {
  const { space, ship } = run;
  const { x, y, shape } = floe;
  const reach = { x, y, radius: shape.reach + 1 };

  for (const enemy of space.enemies.near(reach)) {
    const crushes = isCrushing(floe);
    if (!bounce(floe, { x: enemy.x, y: enemy.y, radius: enemy.shape.reach }) || !crushes) continue;
    emit(run, "floe-crashed", enemy);
    if (enemy.health > 0) strike(run, enemy, CRUSH_DAMAGE);
    floe.vx /= 2;
    floe.vy /= 2;
  }

  const others = space.solids.near(reach).filter((solid) => solid !== floe);
  for (const circle of [hullOf(ship), ...circlesOf(others)])
    if (bounce(floe, circle) && isCrushing(floe)) emit(run, "floe-knocked", floe);

  if (x < shape.reach || x > space.width - shape.reach)
    floe.vx = Math.abs(floe.vx) * Math.sign(space.width / 2 - x);
  if (y < shape.reach || y > space.height - shape.reach)
    floe.vy = Math.abs(floe.vy) * Math.sign(space.height / 2 - y);
}

/** Returns true if the floe was touching the circle and closing on it. */
function bounce(floe: Floe, circle: Circle): boolean {
  const dx = circle.x - floe.x;
  const dy = circle.y - floe.y;
  const closing = floe.vx * dx + floe.vy * dy;
  if (closing <= 0 || !isWithin(floe, circle, floe.shape.reach + circle.radius + 1)) return false;

  const reflection = (2 * closing) / (dx * dx + dy * dy);
  floe.vx -= reflection * dx;
  floe.vy -= reflection * dy;
  return true;
}
