import type { Random } from "#engine/model/random";
import { byDifficulty } from "#engine/model/setup";
import { seconds, TICKS_PER_SECOND } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { compound, isWithin, type Shape } from "#engine/physics/collider";
import { degrees, pointAlong, TURN } from "#engine/physics/trig";
import { createEnemy, type Enemy } from "../enemies/enemy";
import { currentSector, type Run } from "../run";
import { pickEnemy } from "../sector/sector-table";
import type { Space } from "../sector/space";
import type { Place } from "./site";
import { siteRandom } from "./site-random";

/** In pixels: the salvage goes on while the ship is inside this ring. */
export const SALVAGE_RING = 135;
export const SALVAGE_TICKS: number = seconds(24);
/** Raiders come in waves, each shown as ghosts for a while before it arrives. */
const WAVE_TICKS: number = seconds(4);
export const GHOST_TICKS: number = seconds(1);
/** In pixels from the wreck. */
const RAIDER_RANGE = 120;
const WRECK: Shape = compound([-42, 0, 15], [-20, 0, 20], [4, 0, 20], [26, 0, 17], [46, 0, 11]);

/** A wreck that is salvaged by staying near it. Raiders come only as the salvage goes on, and pay nothing. */
export interface Derelict extends Place {
  readonly name: "derelict";
  /** Ticks spent inside the ring. */
  held: number;
  /** The next wave, for the `timer` ticks until it arrives. */
  ghosts: Enemy[];
  timer: number;
}

export function createDerelict(space: Space, place: Place, random: Random): Derelict {
  const rotation = degrees(random.between(-25, 25));
  space.solids.add({
    x: place.x,
    y: place.y,
    sheet: "bullet-hell/derelict",
    shape: WRECK,
    rotation,
    spin: 0,
  });
  return { ...place, name: "derelict", held: 0, ghosts: [], timer: 0 };
}

export function isSalvaging({ ship }: Run, derelict: Derelict): boolean {
  return isWithin(ship, derelict, SALVAGE_RING);
}

/** Returns true once the salvage is done. */
export function updateDerelict(run: Run, derelict: Derelict): boolean {
  if (derelict.timer > 0 && --derelict.timer === 0) landRaiders(run, derelict);
  if (!isSalvaging(run, derelict)) return false;

  if (derelict.held % WAVE_TICKS === 0) callRaiders(run, derelict);
  if (derelict.held % TICKS_PER_SECOND === 0)
    emit(run, "salvaging", derelict, { amount: derelict.held / SALVAGE_TICKS });
  return ++derelict.held === SALVAGE_TICKS;
}

function callRaiders(run: Run, derelict: Derelict): void {
  const random = siteRandom(run, derelict, derelict.held);
  const count = byDifficulty(run.setup.difficulty)(2, 3, 4, 5);
  const first = random.between(0, TURN);

  derelict.timer = GHOST_TICKS;
  derelict.ghosts = Array.from({ length: count }, (_, index) => {
    const at = pointAlong(derelict, first + (index * TURN) / count, RAIDER_RANGE);
    return createEnemy(pickEnemy(currentSector(run), random), at, ++run.lastId, random, true);
  });
  emit(run, "enemy-warning", derelict);
}

function landRaiders(run: Run, derelict: Derelict): void {
  for (const raider of derelict.ghosts.splice(0)) {
    run.space.enemies.add(raider);
    emit(run, "enemy-blink", raider);
  }
}
