import { type Threat, threatOf } from "#engine/bot/dodge";
import type { Seat } from "#engine/model/actions";
import { rivalOf } from "../model/field";
import { enemyBody } from "../model/grid";
import type { Duel } from "../model/state";

/** From a ship's middle to where a blast can first touch it, in pixels. */
export const REACH = 12;

/** All that the pilot takes from the screen in one look. */
export interface Perception {
  readonly round: number;
  readonly threats: readonly Threat[];
  /** The x of each enemy that faces the pilot. */
  readonly hostiles: readonly number[];
  readonly rivalX: number;
}

/** Blasts fly straight, so the threats are timed for when the look will be acted on, `delay` ticks later. */
export function perceive(duel: Duel, seat: Seat, delay: number): Perception {
  const { grid, ships, round } = duel;
  const rival = ships[rivalOf(seat)];
  const threats: Threat[] = [];

  for (const blasts of [duel.enemyBlasts, rival.blast]) {
    for (let row = 0; row < blasts.count; row++) {
      const { x, y, dy } = blasts.lastMove(row);
      threats.push(threatOf(x, ships[seat].y - (y + dy * (1 + delay)), dy, REACH));
    }
  }

  const hostiles = grid.enemies
    .filter(({ faces }) => faces === seat)
    .map((enemy) => enemyBody(grid, enemy).x);
  return { round, threats, hostiles, rivalX: rival.x };
}
