import { Random } from "#engine/model/random";
import { perSecond } from "#engine/model/units";
import type { Shape } from "#engine/physics/collider";
import { quidAt, quidIndex, quidsAround } from "#engine/physics/quid-grid";
import { degrees, TURN } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import { createEnemy } from "../enemies/enemy";
import { ENEMY_KINDS } from "../enemies/enemy-kinds";
import { placeHazard } from "../hazards/hazards";
import { ASTEROID_SHAPES } from "./asteroids";
import { claimRoom, type Plot } from "./plot";
import { type Plan, planSector } from "./sector-plan";
import { pickEnemy, type Range, SECTOR_BACKDROPS, type SectorTable } from "./sector-table";
import type { Space } from "./space";

/** In QUIDs. A map up to this many each way is made whole at once; a larger one, only so far round the ship. */
const SMALL_MAP = 12;
const HORIZON = 4;

/** In pixels: no rock lies this near the start, and no enemy this near. */
const START_CLEARING = 90;
const SAFE_START = 420;

const ASTEROIDS: readonly [sheet: string, shape: Shape][] = Object.entries(ASTEROID_SHAPES);
const FASTEST_SPIN: number = perSecond(degrees(14));

export function generateSector(table: SectorTable, seed: string): { space: Space; plan: Plan } {
  const { space, plan } = planSector(table, seed);
  fillAround(space, plan, plan.start);
  return { space, plan };
}

/**
 * Fills the QUIDs within the horizon, one at a time from top to bottom. Each has its own random stream and keeps
 * its bodies inside its borders, so a large map comes out the same whichever way the ship explores it.
 */
export function fillAround(space: Space, plan: Plan, point: Vector): void {
  const { layout } = space;
  const horizon = Math.max(layout.columns, layout.rows) <= SMALL_MAP ? SMALL_MAP : HORIZON;

  for (const quid of quidsAround(layout, quidAt(layout, point), horizon)) {
    const index = quidIndex(layout, quid);
    if (plan.filled[index]) continue;

    plan.filled[index] = 1;
    const plot = { quid, plan, random: new Random(`${plan.seed}/${index}`), bodies: [] };
    placeHazard(space, plot);
    // Enemies come before rock, so that even a crowded map has enough for its quota.
    for (let left = roll(plot.random, plan.table.enemies); left > 0; left--) placeEnemy(space, plot);
    for (let left = roll(plot.random, plan.table.asteroids); left > 0; left--) placeAsteroid(space, plot);
  }
}

function placeAsteroid(space: Space, plot: Plot): void {
  const { random, plan } = plot;
  const [sheet, shape] = random.pick(ASTEROIDS);
  const spot = claimRoom(plot, shape, START_CLEARING);
  if (!spot) return;

  const spin = random.between(-FASTEST_SPIN, FASTEST_SPIN);
  const frame = SECTOR_BACKDROPS.indexOf(plan.table.backdrop);
  space.solids.add({ x: spot.x, y: spot.y, shape, sheet, frame, rotation: random.between(0, TURN), spin });
}

function placeEnemy(space: Space, plot: Plot): void {
  const { random, plan } = plot;
  const name = pickEnemy(plan.table, random);
  const spot = claimRoom(plot, ENEMY_KINDS[name].shape, SAFE_START);
  if (spot) space.enemies.add(createEnemy(name, spot, --plan.lastId, random));
}

function roll(random: Random, [least, most]: Range): number {
  return least + random.below(most - least + 1);
}
