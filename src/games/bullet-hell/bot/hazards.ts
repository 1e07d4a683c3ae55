// What the pilot makes of a sector's hazard, from what the screen shows of it.

import { HUMAN_REACTION } from "#engine/bot/skill";
import { nearestTo } from "#engine/model/least-by";
import { seconds } from "#engine/model/units";
import { type Circle, isWithin, MISS, sweepCircle } from "#engine/physics/collider";
import { angleTo, compass, degrees, pointAlong, wrapAngle } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import { viewOf } from "../model/camera";
import { SHELL_RADIUS } from "../model/enemies/enemy-attacks";
import { ENEMY_KINDS } from "../model/enemies/enemy-kinds";
import {
  acrossOf,
  alongOf,
  FLARE_HALF_DEPTH,
  FLARE_SPEED,
  FLARE_WARNING,
  type Flare,
  isSheltered,
  pointOf,
  SHADOW_LENGTH,
} from "../model/hazards/flares";
import { MINE_BLAST, MINE_TRIGGER } from "../model/hazards/mines";
import { WELL_CORE } from "../model/hazards/wells";
import type { Run } from "../model/run";
import type { Hunt } from "../model/sector/hunt";
import { WELL_EYE } from "../model/sector/space";
import type { Hazard } from "./perception";

/** In pixels: the berth that it gives a blast or a core. */
const BERTH = 14;
const WAYS_OUT: readonly Vector[] = [...compass(12, 45), ...compass(12, 90), ...compass(12, 135)];
/** In pixels: the wall of fire is seen as a row of circles, so far to each side of the ship. */
const WALL = { reach: 120, step: 12 } as const;
const ROUND_A_WELL: number = degrees(50);

/** What is dodged as a bullet is: mines, the cores of wells, and a flare's wall where the ship has no shelter. */
export function hazardsSeen(run: Run): Hazard[] {
  const { space, camera, hunt } = run;
  const still = ({ x, y }: Vector, radius: number): Hazard => ({ x, y, vx: 0, vy: 0, radius });
  const unlit = space.mines.within(viewOf(camera)).filter(({ fuse }) => fuse === 0);
  const flare = hunt?.sun.flare;

  return [
    ...unlit.map((mine) => still(mine, MINE_TRIGGER)),
    ...space.wells.within(viewOf(camera)).map((well) => still(well, WELL_CORE + BERTH)),
    ...(flare?.warning === 0 ? wallOf(run, flare) : []),
  ];
}

/** Where to go before all else: out of a blast that is coming, or into a shadow. */
export function refugeOf(run: Run, { sun: { flare } }: Hunt): Vector | undefined {
  const { ship } = run;
  const blasts = blastsComing(run);
  const isClear = (spot: Vector): boolean =>
    blasts.every((blast) => !isWithin(spot, blast, blast.radius + BERTH));

  if (!isClear(ship)) return WAYS_OUT.map(({ x, y }) => ({ x: ship.x + x, y: ship.y + y })).find(isClear);
  if (flare && FLARE_WARNING - flare.warning >= HUMAN_REACTION && flare.front < alongOf(flare, ship))
    return nearestTo(ship, sheltersFrom(run, flare).filter(isClear));
  return blasts.some((blast) => isWithin(ship, blast, blast.radius + 2 * BERTH)) ? ship : undefined;
}

/** The goal, or a point on the way round a well that lies between. */
export function clearOfWells({ ship, space, camera }: Run, goal: Vector): Vector {
  const path = { x: ship.x, y: ship.y, dx: goal.x - ship.x, dy: goal.y - ship.y, radius: 0 };
  const isAhead = (well: Vector): boolean => (well.x - ship.x) * path.dx + (well.y - ship.y) * path.dy > 0;
  const well = space.wells
    .within(viewOf(camera))
    .find((well) => isAhead(well) && sweepCircle(path, well.x, well.y, WELL_EYE.reach - BERTH) !== MISS);
  if (!well) return goal;

  const bearing = angleTo(well, ship);
  const side = wrapAngle(angleTo(well, goal) - bearing) < 0 ? -1 : 1;
  return pointAlong(well, bearing + side * ROUND_A_WELL, WELL_EYE.reach + 2 * BERTH);
}

/** Only those that have shown for as long as a person needs to notice them. */
function blastsComing({ space, camera }: Run): Circle[] {
  const lit = space.mines.within(viewOf(camera)).filter(({ burnt }) => burnt >= HUMAN_REACTION);
  const noticedAt = seconds(ENEMY_KINDS.mortar.windUp) - HUMAN_REACTION;
  const marks = space.enemies
    .within(viewOf(camera))
    .flatMap(({ kind, destination, timer }) =>
      kind === "mortar" && destination && timer <= noticedAt ? [destination] : [],
    );

  return [
    ...lit.map(({ x, y }) => ({ x, y, radius: MINE_BLAST })),
    ...marks.map(({ x, y }) => ({ x, y, radius: SHELL_RADIUS })),
  ];
}

function sheltersFrom({ space, camera }: Run, flare: Flare): Vector[] {
  return space.solids.within(viewOf(camera)).map((solid) => {
    const behind = (solid.shape.reach + SHADOW_LENGTH) / 2;
    return pointOf(flare, alongOf(flare, solid) + behind, acrossOf(flare, solid));
  });
}

function wallOf({ ship, space }: Run, flare: Flare): Hazard[] {
  const velocity = { vx: flare.way.x * FLARE_SPEED, vy: flare.way.y * FLARE_SPEED };
  const wall: Hazard[] = [];

  for (let side = -WALL.reach; side <= WALL.reach; side += WALL.step) {
    const across = acrossOf(flare, ship) + side;
    if (isSheltered(space, flare, pointOf(flare, alongOf(flare, ship), across))) continue;
    wall.push({ ...pointOf(flare, flare.front, across), ...velocity, radius: FLARE_HALF_DEPTH });
  }
  return wall;
}
