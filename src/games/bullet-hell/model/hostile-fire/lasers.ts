import { emit } from "#engine/model/world";
import { isWithin } from "#engine/physics/collider";
import { polar } from "#engine/physics/trig";
import { clamp, type Vector } from "#engine/physics/vector";
import { hurtShip } from "../player/damage";
import { CORE_RADIUS } from "../player/ship";
import type { Run } from "../run";

/** In pixels: enough to cross the arena from any corner. */
export const LASER_LENGTH = 760;

/** A beam from (x, y). It shows as a harmless thread while `warnTimer` runs, then burns. */
export interface Laser extends Vector {
  angle: number;
  /** In radians a tick, while it burns. */
  readonly spin: number;
  /** In pixels. It starts `offset` out from (x, y), about which it turns. */
  readonly width: number;
  readonly offset: number;
  warnTimer: number;
  burnTimer: number;
}

export function updateLasers(run: Run): void {
  for (const laser of run.lasers) {
    if (laser.warnTimer === 0) burn(run, laser);
    else if (--laser.warnTimer === 0 && laser.burnTimer > 0) emit(run, "laser-fired", laser);
  }
  run.lasers = run.lasers.filter(({ warnTimer, burnTimer }) => warnTimer + burnTimer > 0);
}

/** The point of a beam that is nearest to another. */
export function nearestOnBeam(beam: Laser, point: Vector): Vector {
  const way = polar(beam.angle, 1);
  const reach = clamp((point.x - beam.x) * way.x + (point.y - beam.y) * way.y, beam.offset, LASER_LENGTH);
  return { x: beam.x + way.x * reach, y: beam.y + way.y * reach };
}

function burn(run: Run, laser: Laser): void {
  laser.burnTimer--;
  laser.angle += laser.spin;

  const nearest = nearestOnBeam(laser, run.ship);
  if (isWithin(nearest, run.ship, laser.width / 2 + CORE_RADIUS)) hurtShip(run, nearest);
}
