// Weapons that strike at once, along a line.

import { STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { angleTo, polar } from "#engine/physics/trig";
import { distance, type Vector } from "#engine/physics/vector";
import type { Run } from "../../run";
import { powerOf } from "../stats";
import type { Targets } from "../targets";

/** In pixels: how far lightning leaps from one enemy to the next. */
const LEAP = 110;

/** How far the aim runs before it leaves the screen. */
export function reachOfAim({ ship, camera }: Run): number {
  const { x, y } = polar(ship.aim, 1);
  const across = (x > 0 ? camera.x + STAGE_WIDTH - ship.x : ship.x - camera.x) / Math.max(1e-6, Math.abs(x));
  const down = (y > 0 ? camera.y + STAGE_HEIGHT - ship.y : ship.y - camera.y) / Math.max(1e-6, Math.abs(y));
  return Math.max(0, Math.min(across, down));
}

/** Damages all that lies along the aim, behind rock too. */
export function strikeLine(run: Run, targets: Targets, radius: number, damage: number): void {
  const { ship } = run;
  const { x: dx, y: dy } = polar(ship.aim, reachOfAim(run));
  targets.strikeAlong({ x: ship.x, y: ship.y, dx, dy, radius }, damage * powerOf(ship));
}

/** Lightning from the ship, through so many enemies. Returns false if none is in range. */
export function strikeChain(
  run: Run,
  targets: Targets,
  range: number,
  links: number,
  damage: number,
): boolean {
  let from: Vector = run.ship;
  let last = 0;

  for (let link = 0; link < links; link++) {
    const target = targets.nearest(from, link === 0 ? range : LEAP, last);
    if (!target) break;

    const to = { x: target.x, y: target.y };
    emit(run, "lightning", from, { angle: angleTo(from, to), amount: distance(from, to) });
    last = target.id;
    from = to;
    targets.strike(target, damage * powerOf(run.ship), to);
  }
  return last !== 0;
}
