import { type Circle, isWithin, type Shape } from "../../../../physics/collider";
import { type Quid, type QuidLayout, quidsApart, quidsAround } from "../../../../physics/quid-grid";
import { degrees, TURN } from "../../../../physics/trig";
import type { Vector } from "../../../../physics/vector";
import type { Random } from "../../../random";
import { perSecond } from "../../../units";
import { createEnemy } from "../enemies/enemy";
import { ENEMY_KINDS, type EnemyName } from "../enemies/enemy-kinds";
import { ASTEROID_SHAPES } from "./asteroids";
import type { Range, SectorTable } from "./sector-table";
import { emptySpace, type Space } from "./space";

/** In pixels: a little more than the stage each way, so that all that shows lies in the nine awake QUIDs. */
export const QUID_WIDTH = 704;
const QUID_HEIGHT = 416;

/** The gate's distance from the start, in QUIDs. */
const GATE_STEPS: Range = [2, 4];
/** The least room between two bodies, or a body and the edge. The ship fits, so nothing is ever walled in. */
const LANE = 30;
/** In pixels: no asteroid lies this near the start or the gate, and no enemy this near the start. */
const CLEARING = 90;
const SAFE_START = 420;
const ASTEROIDS: readonly [sheet: string, shape: Shape][] = Object.entries(ASTEROID_SHAPES);
const TRIES_PER_BODY = 30;
const FASTEST_SPIN: number = perSecond(degrees(14));

export interface SectorMap {
  readonly space: Space;
  readonly start: Vector;
  readonly gate: Vector;
}

/** Fills the map one QUID at a time, from top to bottom. */
export function generateSector(table: SectorTable, random: Random): SectorMap {
  const { columns, rows } = table;
  const layout: QuidLayout = { columns, rows, quidWidth: QUID_WIDTH, quidHeight: QUID_HEIGHT };

  const home = { column: roll(random, [1, columns - 2]), row: roll(random, [1, rows - 2]) };
  const far = quidsAround(layout, home, GATE_STEPS[1]).filter(
    (quid) => quidsApart(quid, home) >= GATE_STEPS[0],
  );
  const map = { space: emptySpace(layout), start: middleOf(home), gate: middleOf(random.pick(far)) };

  const draw = table.mix.flatMap(({ enemy, weight }) => Array<EnemyName>(weight).fill(enemy));
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const quid = { column, row };
      for (let left = roll(random, table.asteroids); left > 0; left--) placeAsteroid(map, quid, random);
      for (let left = roll(random, table.enemies); left > 0; left--)
        placeEnemy(map, quid, random.pick(draw), random);
    }
  }
  return map;
}

function placeAsteroid(map: SectorMap, quid: Quid, random: Random): void {
  const [sheet, shape] = random.pick(ASTEROIDS);
  const spot = findRoom(map, quid, shape.reach, CLEARING, random);
  if (!spot) return;

  const spin = random.between(-FASTEST_SPIN, FASTEST_SPIN);
  map.space.solids.add({ x: spot.x, y: spot.y, shape, sheet, rotation: random.between(0, TURN), spin });
}

function placeEnemy(map: SectorMap, quid: Quid, name: EnemyName, random: Random): void {
  const spot = findRoom(map, quid, ENEMY_KINDS[name].shape.reach, SAFE_START, random);
  // Enemies of the map count down from -1, clear of the ids that a run hands out.
  if (spot) map.space.enemies.add(createEnemy(name, spot, -1 - map.space.enemies.count, random));
}

function findRoom(
  map: SectorMap,
  quid: Quid,
  reach: number,
  fromStart: number,
  random: Random,
): Vector | null {
  for (let tries = 0; tries < TRIES_PER_BODY; tries++) {
    const spot = {
      x: (quid.column + random.between(0, 1)) * QUID_WIDTH,
      y: (quid.row + random.between(0, 1)) * QUID_HEIGHT,
      radius: reach + LANE,
    };
    const isClear =
      !isWithin(spot, map.start, fromStart + reach) && !isWithin(spot, map.gate, CLEARING + reach);
    if (isClear && isVacant(map.space, spot)) return spot;
  }
  return null;
}

function isVacant({ width, height, solids, enemies }: Space, spot: Circle): boolean {
  const isInside = Math.min(spot.x, spot.y, width - spot.x, height - spot.y) >= spot.radius;
  return isInside && solids.near(spot).length === 0 && enemies.near(spot).length === 0;
}

function middleOf({ column, row }: Quid): Vector {
  return { x: (column + 0.5) * QUID_WIDTH, y: (row + 0.5) * QUID_HEIGHT };
}

function roll(random: Random, [least, most]: Range): number {
  return least + random.below(most - least + 1);
}
