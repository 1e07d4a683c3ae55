import type { Seat } from "#engine/model/actions";
import { perSecond, seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { type Body, disc, type Shape } from "#engine/physics/collider";
import { easeInOut } from "#engine/physics/easing";
import { fromMiddle, lerp } from "#engine/physics/vector";
import { CENTRE, FIELD } from "./field";
import { stepsPerSecond } from "./pace";
import type { Duel, DuelLevel, Enemy, Grid } from "./state";

/** In pixels. */
export const CELL_WIDTH = 24;
export const CELL_HEIGHT = 20;
const STEP: number = FIELD.width / 45;
/** How far out an enemy marches: up to the wall, so that a ship in the corner is under fire too. */
const MARCH_REACH: number = FIELD.width / 2 - 10;

const ENEMY_SHAPE: Shape = disc(9);
const GLIDE_TICKS: number = seconds(0.5);
export const TURN_TICKS: number = seconds(0.25);
/** Allows for rounding: 1/60 added 60 times is just under 1. */
const ROUNDING = 1e-9;

export function createGrid({ rows }: DuelLevel): Grid {
  const enemies = rows.flatMap((cells, row) =>
    cells.flatMap((faces, column): Enemy[] => {
      if (faces === null) return [];
      const x = fromMiddle(column, cells.length) * CELL_WIDTH;
      const y = fromMiddle(row, rows.length) * CELL_HEIGHT;
      return [{ cell: { x, y, facesAtFirst: faces }, faces, from: { x, y }, glideTimer: 0, turnTimer: 0 }];
    }),
  );
  return { enemies, x: CENTRE.x, heading: 1, strides: 0, due: { step: 0, swap: 0, shot: 0 } };
}

/** Where an enemy is seen, and so where it is hit and fires from; or was, so many ticks of its glide ago. */
export function enemyBody(grid: Grid, enemy: Enemy, ticksAgo = 0): Body {
  const { cell, from, glideTimer } = enemy;
  const left = glideTimer && glideLeft(glideTimer + ticksAgo);
  return {
    x: grid.x + lerp(cell.x, from.x, left),
    y: CENTRE.y + lerp(cell.y, from.y, left),
    shape: ENEMY_SHAPE,
  };
}

/** The fraction of the way still to go. */
function glideLeft(ticks: number): number {
  return easeInOut(Math.min(1, ticks / GLIDE_TICKS));
}

export function countAllies({ enemies }: Grid, seat: Seat): number {
  return enemies.filter(({ faces }) => faces !== seat).length;
}

export function turnToFace(enemy: Enemy, seat: Seat): void {
  if (enemy.faces !== seat) enemy.turnTimer = TURN_TICKS;
  enemy.faces = seat;
}

/** Runs one of the grid's clocks for a tick, and says whether its time has come. */
export function comesDue({ due }: Grid, clock: keyof Grid["due"], timesPerSecond: number): boolean {
  due[clock] += perSecond(timesPerSecond);
  if (due[clock] < 1 - ROUNDING) return false;

  due[clock]--;
  return true;
}

export function march(duel: Duel): void {
  const { grid } = duel;
  if (!comesDue(grid, "step", stepsPerSecond(duel))) return;

  const shift = grid.x + grid.heading * STEP - CENTRE.x;
  if (grid.enemies.some(({ cell }) => Math.abs(shift + cell.x) > MARCH_REACH)) grid.heading *= -1;

  grid.x += grid.heading * STEP;
  grid.strides++;
  emit(duel, "march", { x: grid.x, y: CENTRE.y }, { amount: grid.strides % 2 });
}

export function swapEnemies(duel: Duel): void {
  const { grid, random } = duel;
  if (!comesDue(grid, "swap", duel.level.swaps)) return;

  const one = random.pick(grid.enemies);
  const other = random.pick(grid.enemies);
  if (one.faces === other.faces) return;

  for (const enemy of [one, other]) {
    const body = enemyBody(grid, enemy);
    emit(duel, "swap", body);
    enemy.from = { x: body.x - grid.x, y: body.y - CENTRE.y };
    enemy.glideTimer = GLIDE_TICKS;
  }
  [one.cell, other.cell] = [other.cell, one.cell];
}

/** Carries on the glides and turns that are under way. */
export function settleEnemies({ grid }: Duel): void {
  for (const enemy of grid.enemies) {
    if (enemy.glideTimer > 0) enemy.glideTimer--;
    if (enemy.turnTimer > 0) enemy.turnTimer--;
  }
}
