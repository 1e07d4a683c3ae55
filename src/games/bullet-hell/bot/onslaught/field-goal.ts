import { nearestTo } from "#engine/model/least-by";
import { angleTo, cos, degrees, pointAlong, QUARTER_TURN, sin } from "#engine/physics/trig";
import { length, type Vector } from "#engine/physics/vector";
import { STAMPEDE } from "../../model/onslaught/formations";
import { elitesOf, gridOf, type Horde } from "../../model/onslaught/horde";
import type { Onslaught, Stampede } from "../../model/onslaught/onslaught";
import type { Run } from "../../model/run";

/** In pixels: how far off the pilot fights an elite, how far it feels the crowd, and the room it gives a lane. */
const ELITE_RANGE = 105;
const CROWD_RANGE = 120;
const LANE_ROOM = 30;
/** In pixels: how far one enemy at arm's length moves its goal, and the most that a crowd does. */
const SHY = { each: 1500, most: 70 } as const;
/** The fraction of the way to the middle of the field that its goal lies, so that it never ends at the fence. */
const HOMING = 0.01;
const CIRCLING: number = degrees(15);

/** Out of a stampede's lane, or to a core, or beside an elite, or else away from the thick of the horde. */
export function fieldGoal(run: Run, { stampedes, drops, horde }: Onslaught): Vector {
  const { ship } = run;
  const refuge = stampedes.map((lane) => wayOut(lane, ship)).find((spot) => spot !== undefined);
  const elite = nearestTo(
    ship,
    elitesOf(horde).map((row) => horde.circleOf(row)),
  );
  const post = elite && pointAlong(elite, angleTo(elite, ship) + CIRCLING, ELITE_RANGE);
  return refuge ?? nearestTo(ship, drops) ?? post ?? openSpace(run, horde);
}

function wayOut(lane: Stampede, ship: Vector): Vector | undefined {
  const across = (ship.y - lane.y) * cos(lane.angle) - (ship.x - lane.x) * sin(lane.angle);
  const toGo = STAMPEDE.width / 2 + LANE_ROOM - Math.abs(across);
  return toGo > 0
    ? pointAlong(ship, lane.angle + QUARTER_TURN, across < 0 ? -toGo - LANE_ROOM : toGo + LANE_ROOM)
    : undefined;
}

function openSpace({ ship, space }: Run, horde: Horde): Vector {
  let x = (space.width / 2 - ship.x) * HOMING;
  let y = (space.height / 2 - ship.y) * HOMING;

  for (const row of gridOf(horde).within({ x: ship.x, y: ship.y, radius: CROWD_RANGE })) {
    const dx = ship.x - (horde.x[row] as number);
    const dy = ship.y - (horde.y[row] as number);
    x += (SHY.each * dx) / (dx * dx + dy * dy + 1);
    y += (SHY.each * dy) / (dx * dx + dy * dy + 1);
  }

  const scale = Math.min(1, SHY.most / length(x, y));
  return { x: ship.x + x * scale, y: ship.y + y * scale };
}
