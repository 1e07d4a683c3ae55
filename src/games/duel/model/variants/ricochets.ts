// Blasts may fly at a slant, and bounce off the side rails.

import type { BulletPool } from "#engine/model/bullet-pool";
import { emit } from "#engine/model/world";
import { allBlasts } from "../blast-kinds";
import { CENTRE, FIELD } from "../field";
import type { Duel, Ship } from "../state";
import { zigzag } from "../zigzag";
import type { Variant } from "./variant";

/** From the centre to where a blast turns back, in pixels. */
const REACH: number = FIELD.width / 2 - 7;
/** A ship's blast goes sideways this many times as fast as the ship did. */
const SLICE = 1.75;
/** In pixels per tick. Half of the grid's blasts still fly straight. */
const ENEMY_SLANTS: readonly number[] = [0, 0, -2, 2];

export function slantOf({ vx }: Ship): number {
  return vx * SLICE;
}

/** Where a blast will be after so many ticks, bounces included. */
export function xAfter(x: number, vx: number, ticks: number): number {
  return vx === 0 ? x : CENTRE.x + zigzag(x - CENTRE.x + vx * ticks, REACH);
}

export const ricochets: Variant = {
  option: "ricochets",
  values: ["on"],

  shot(duel: Duel, blasts: BulletPool, ship?: Ship): void {
    const row = blasts.count - 1;
    blasts.steer(row, ship ? slantOf(ship) : duel.random.pick(ENEMY_SLANTS), blasts.lastMove(row).dy);
  },

  tick(duel: Duel): void {
    for (const blasts of allBlasts(duel)) {
      for (let row = 0; row < blasts.count; row++) {
        const { x, dx, dy } = blasts.lastMove(row);
        if (Math.sign(dx) * (x + dx - CENTRE.x) < REACH) continue;

        blasts.steer(row, -dx, dy);
        emit(duel, "ricochet", blasts.circleOf(row), { sheet: blasts.kindOf(row).sheet });
      }
    }
  },
};
