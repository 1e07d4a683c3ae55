import { nearestTo } from "#engine/model/least-by";
import { isOffBeat, seconds } from "#engine/model/units";
import { isWithin } from "#engine/physics/collider";
import { angleTo, degrees, pointAlong } from "#engine/physics/trig";
import { clamp, type Vector } from "#engine/physics/vector";
import type { Run } from "../model/run";
import { type Hunt, isGateOpen } from "../model/sector/hunt";
import { isInLineOfFire } from "../model/sector/space";
import type { Site } from "../model/sites/site";
import { activeSite } from "../model/sites/sites";
import { clearOfWells, refugeOf } from "./hazards";
import { fieldGoal } from "./onslaught/field-goal";
import { sideWanted } from "./route";

/** In pixels: how far off the pilot likes to fight, and how far from an arena's walls. */
const ENEMY_RANGE = 115;
const WRECK_RANGE = 90;
const FORT_RANGE = 140;
const BOSS_RANGE = 170;
const WALL_ROOM = 44;
/** In pixels: on its way to a site, it turns aside for an enemy this near. */
const DETOUR = 170;
const CIRCLING: number = degrees(35);
/** It circles one way and then the other, or it could chase an enemy round a rock for ever. */
const CIRCLING_TICKS: number = seconds(4);

/** Where the pilot would be if nothing were shooting. It knows what the HUD's arrows and minimap tell a player. */
export function goalOf(run: Run): Vector {
  const { ship, hunt, fight } = run;
  if (fight) return postBeside(run, fight.boss);
  if (!hunt) return run.onslaught ? fieldGoal(run, run.onslaught) : ship;

  const refuge = refugeOf(run, hunt);
  if (refuge) return refuge;
  if (hunt.sideGate && sideWanted(run) === 1) return hunt.sideGate;
  return clearOfWells(run, taskOf(run, hunt));
}

function taskOf(run: Run, hunt: Hunt): Vector {
  const { ship, space } = run;
  const inHand = activeSite(run);
  if (inHand) return goalAt(run, inHand);

  const [prey] = space.enemies.nearest(ship, 1);
  const undone = hunt.plan.sites.filter(({ isDone }) => !isDone);
  const site = nearestTo(ship, undone);
  if (!prey || isGateOpen(hunt)) return site ?? hunt.plan.gate;
  return site && !isWithin(prey, ship, DETOUR) ? site : circle(run, prey, ENEMY_RANGE);
}

function postBeside({ ship, space }: Run, boss: Vector): Vector {
  const { x, y } = pointAlong(boss, angleTo(boss, ship), BOSS_RANGE);
  return {
    x: clamp(x, WALL_ROOM, space.width - WALL_ROOM),
    y: clamp(y, WALL_ROOM, space.height - WALL_ROOM),
  };
}

function goalAt(run: Run, site: Site): Vector {
  if (site.name === "relay") return site;
  return circle(run, site, site.name === "derelict" ? WRECK_RANGE : FORT_RANGE);
}

function circle({ ship, space, tick }: Run, centre: Vector, range: number): Vector {
  const way = isOffBeat(tick, CIRCLING_TICKS) ? 1 : -1;
  const turn = isInLineOfFire(space, ship, centre) ? CIRCLING / 3 : CIRCLING;
  return pointAlong(centre, angleTo(centre, ship) + way * turn, range);
}
