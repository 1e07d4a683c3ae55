import { BulletPool } from "#engine/model/bullet-pool";
import { perSecond } from "#engine/model/units";
import { angleTo } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import type { Run } from "../run";
import { HordeGrid } from "./horde-grid";
import { HORDE_KINDS, type HordeKind, type HordeName, hordeKind } from "./horde-kinds";

const COLUMNS = ["id", "health", "flashTimer", "attackTimer", "restTimer"] as const;

/**
 * Enemies as rows of typed columns, as bullets are. One that is killed keeps its row, with no health, until the
 * horde next moves: a row number is good until then. `attackTimer` runs through a wind-up and any charge after it.
 */
export type Horde = BulletPool<HordeKind, (typeof COLUMNS)[number]>;

export const MOST_ENEMIES = 1600;

/** A grid follows from its horde's rows alone, so it is no part of the state. */
const grids: WeakMap<Horde, HordeGrid> = new WeakMap();

export function createHorde(capacity: number = MOST_ENEMIES): Horde {
  return new BulletPool(HORDE_KINDS, "enemies", capacity, COLUMNS);
}

export function gridOf(horde: Horde): HordeGrid {
  let grid = grids.get(horde);
  if (!grid) {
    grid = new HordeGrid(horde);
    grids.set(horde, grid);
  }
  if (grid.isStale) grid.sort();
  return grid;
}

/** Whatever moves, adds or removes a row says so here. The grid is sorted again when it is next needed. */
export function disturb(horde: Horde): void {
  const grid = grids.get(horde);
  if (grid) grid.isStale = true;
}

/** Returns the new row, or -1 if the horde is full. Without a heading, it makes for the ship. */
export function spawn(
  run: Run,
  horde: Horde,
  name: HordeName,
  at: Vector,
  heading: number = angleTo(at, run.ship),
): number {
  const kind = hordeKind(name);
  const row = horde.launch(kind, at, heading, perSecond(kind.speed));
  if (row < 0) return row;

  horde.extra.id[row] = ++run.lastId;
  horde.extra.health[row] = kind.health;
  disturb(horde);
  return row;
}

export function elitesOf(horde: Horde): number[] {
  return gridOf(horde).elites();
}
