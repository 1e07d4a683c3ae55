import type { Run } from "../../model/modes/bullet-hell/run";
import { isGateOpen } from "../../model/modes/bullet-hell/sector/hunt";
import { isOffBeat, seconds } from "../../model/units";
import { MISS, sweepBody } from "../../physics/collider";
import { angleTo, degrees, pointAlong } from "../../physics/trig";
import { clamp, distance, type Vector } from "../../physics/vector";

/** In pixels: how far off the pilot likes to fight, and how far from an arena's walls. */
const ENEMY_RANGE = 115;
const BOSS_RANGE = 170;
const WALL_ROOM = 44;
const CIRCLING: number = degrees(35);
/** It circles one way and then the other, or it could chase an enemy round a rock for ever. */
const CIRCLING_TICKS: number = seconds(4);

/** Where the pilot would be if nothing were shooting. It knows what the HUD's arrows tell a player. */
export function goalOf(run: Run): Vector {
  const { ship, space, hunt, fight } = run;
  if (fight) {
    const { x, y } = pointAlong(fight.boss, angleTo(fight.boss, ship), BOSS_RANGE);
    return {
      x: clamp(x, WALL_ROOM, space.width - WALL_ROOM),
      y: clamp(y, WALL_ROOM, space.height - WALL_ROOM),
    };
  }

  const [prey] = space.enemies.nearest(ship, 1);
  if (hunt && (!prey || isGateOpen(hunt))) return hunt.gate;
  if (!prey) return ship;

  const way = isOffBeat(run.tick, CIRCLING_TICKS) ? 1 : -1;
  const turn = isInLineOfFire(run, prey) ? CIRCLING / 3 : CIRCLING;
  return pointAlong(prey, angleTo(prey, ship) + way * turn, ENEMY_RANGE);
}

export function isInLineOfFire({ ship, space }: Run, target: Vector): boolean {
  const path = { x: ship.x, y: ship.y, dx: target.x - ship.x, dy: target.y - ship.y, radius: 3 };
  const solids = space.solids.near({ x: ship.x, y: ship.y, radius: distance(ship, target) });
  return solids.every((solid) => sweepBody(path, solid) === MISS);
}
