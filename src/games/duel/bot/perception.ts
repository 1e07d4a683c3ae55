import { type Threat, threatOf } from "#engine/bot/dodge";
import type { Seat } from "#engine/model/actions";
import { SHIP_BLAST_SPEED } from "../model/blast-kinds";
import { CENTRE, rivalOf, TOWARDS } from "../model/field";
import { enemyBody } from "../model/grid";
import type { Duel } from "../model/state";
import { capsuleInPlay } from "../model/variants/capsules";
import { standingBricks } from "../model/variants/moving-walls";
import { xAfter } from "../model/variants/ricochets";

/** From a ship's middle to where a blast can first touch it, in pixels. */
export const REACH = 12;

/** All that the pilot takes from the screen in one look. */
export interface Perception {
  readonly round: number;
  /** The ticks that the fight has lasted. */
  readonly age: number;
  /** Its lives, less the rival's. */
  readonly lead: number;
  readonly threats: readonly (Threat & { readonly isRivals: boolean })[];
  /** The x of each enemy that faces the pilot, and of each brick that would stop its blast at once. */
  readonly hostiles: readonly number[];
  readonly cover: readonly number[];
  readonly rivalX: number;
  /** Where to fire from, to hit the capsule. */
  readonly prizeX: number | undefined;
  /** How far the ends of the field have closed in. */
  readonly inset: number;
}

/** All moves steadily, so it is placed and timed for when the look will be acted on, `delay` ticks later. */
export function perceive(duel: Duel, seat: Seat, delay: number): Perception {
  const { grid, ships, round, phaseAge, inset = 0 } = duel;
  const ship = ships[seat];
  const rival = ships[rivalOf(seat)];
  const threats: Perception["threats"][number][] = [];

  for (const blasts of [duel.enemyBlasts, rival.blast]) {
    for (let row = 0; row < blasts.count; row++) {
      const { x, y, dx, dy } = blasts.lastMove(row);
      const landing = xAfter(x, dx, (ship.y - y) / dy);
      const threat = threatOf(landing, ship.y - (y + dy * (1 + delay)), dy, REACH);
      threats.push({ ...threat, isRivals: blasts === rival.blast });
    }
  }

  const hostiles = grid.enemies
    .filter(({ faces }) => faces === seat)
    .map((enemy) => enemyBody(grid, enemy).x);
  const metAt = ({ x, y, vx }: { x: number; y: number; vx: number }): number =>
    x + vx * (delay + Math.abs(y - ship.y) / SHIP_BLAST_SPEED);
  const capsule = capsuleInPlay(duel);

  return {
    round,
    age: phaseAge,
    lead: ship.lives - rival.lives,
    threats,
    hostiles,
    cover: standingBricks(duel)
      .filter(({ y }) => Math.sign(y - CENTRE.y) === TOWARDS[seat])
      .map(metAt),
    rivalX: rival.x,
    prizeX: capsule && metAt(capsule),
    inset,
  };
}
