import type { BulletPool } from "#engine/model/bullet-pool";
import { perSecond } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { type Body, disc, isWithin, type Shape } from "#engine/physics/collider";
import { distance, length, type Vector } from "#engine/physics/vector";
import { circleRound, viewOf } from "../camera";
import { hurtShip } from "../player/damage";
import { strike } from "../player/strikes";
import type { Run } from "../run";
import { claimRoom, type Plot } from "../sector/plot";
import { type Space, WELL_EYE } from "../sector/space";

/** In pixels: how far a well pulls, and the core that crushes. */
export const WELL_REACH = 165;
export const WELL_CORE = 17;
/** At the core, and fading to nothing at the rim. A ship at full speed always gets away. */
const INWARD: number = perSecond(92);
const AROUND: number = perSecond(70);
/** In radians, at the core: how far a shot turns for each pixel that it flies. */
const BEND_PER_PIXEL = 0.011;
const CRUSH_DAMAGE = 100;

const FIELD: Shape = disc(WELL_REACH);
const FROM_START = 230;

export interface Well extends Body {
  /** Which way it whirls: 1 for clockwise, or -1. */
  readonly whirl: number;
}

export function placeWell(space: Space, plot: Plot): void {
  const spot = claimRoom(plot, WELL_EYE, FROM_START);
  if (spot) space.wells.add({ x: spot.x, y: spot.y, shape: FIELD, whirl: plot.random.pick([1, -1]) });
}

export function pullAt({ wells }: Space, { x, y }: Vector): Vector {
  const pull = { x: 0, y: 0 };
  for (const well of wells.near({ x, y, radius: 0 })) {
    const apart = Math.max(1, distance(well, { x, y }));
    const grip = gripAt(apart) / apart;
    pull.x += ((well.x - x) * INWARD + (well.y - y) * AROUND * well.whirl) * grip;
    pull.y += ((well.y - y) * INWARD - (well.x - x) * AROUND * well.whirl) * grip;
  }

  // Where two wells overlap, they pull no harder than one.
  const excess = Math.max(1, length(pull.x, pull.y) / length(INWARD, AROUND));
  return { x: pull.x / excess, y: pull.y / excess };
}

export function updateWells(run: Run): void {
  const { space, ship } = run;
  for (const well of space.wells.near(circleRound(viewOf(run.camera)))) {
    bendShots(run.shots, well);
    bendShots(run.bullets, well);
    if (isWithin(ship, well, WELL_CORE)) hurtShip(run, well);

    for (const enemy of space.enemies.near({ x: well.x, y: well.y, radius: WELL_CORE / 2 })) {
      emit(run, "well-fed", well);
      if (enemy.health > 0) strike(run, enemy, CRUSH_DAMAGE);
    }
  }
}

/** Shots keep their speed, and the core swallows them. */
function bendShots(pool: BulletPool, well: Well): void {
  for (let row = pool.count - 1; row >= 0; row--) {
    const dx = well.x - (pool.x[row] as number);
    const dy = well.y - (pool.y[row] as number);
    const apart = length(dx, dy);
    if (apart >= WELL_REACH) continue;
    if (apart < WELL_CORE) {
      pool.remove(row);
      continue;
    }

    const vx = pool.vx[row] as number;
    const vy = pool.vy[row] as number;
    const turn = ((vx * dy - vy * dx) / apart) * BEND_PER_PIXEL * gripAt(apart);
    const scale = 1 / length(1, turn);
    pool.steer(row, (vx - vy * turn) * scale, (vy + vx * turn) * scale);
  }
}

/** From 1 at the core to 0 at the rim. */
function gripAt(apart: number): number {
  return Math.sqrt(Math.max(0, 1 - apart / WELL_REACH));
}
