import { FLASH_TICKS } from "../../feedback";
import type { Picture, Sprite } from "../../picture";
import { allBlasts } from "./blasts";
import { type BySeat, rivalOf, TOWARDS } from "./field";
import { enemyBody, TURN_TICKS } from "./grid";
import type { Duel, Enemy, Grid, Ship } from "./state";

export const SHIP_SHEETS: BySeat<string> = ["duel/ship-bottom", "duel/ship-top"];
/** By the seat whose colour the enemy wears. */
export const ALLY_SHEETS: BySeat<string> = ["duel/ally-bottom", "duel/ally-top"];

const FLAME_TICKS = 4;

export function pictureOf(duel: Duel): Picture {
  const { grid, ships, tick } = duel;
  // Gliders come last, to pass over those that stand.
  const enemies = [...grid.enemies].sort((one, other) => one.gliding - other.gliding);

  return {
    camera: { x: 0, y: 0 },
    sprites: [
      ...enemies.map((enemy) => enemySprite(grid, enemy)),
      ...ships.filter(({ wreckedBy }) => !wreckedBy).map((ship) => shipSprite(ship, tick)),
    ],
    bullets: allBlasts(duel),
  };
}

function shipSprite({ seat, x, y, vx, recoil }: Ship, tick: number): Sprite {
  const kick = recoil > 0 ? TOWARDS[seat] : 0;
  return { sheet: SHIP_SHEETS[seat], layer: "player", x, y: y + kick, vx, frame: tick / FLAME_TICKS };
}

/** A flipped enemy turns over like a card: its old side folds away, and its new side opens. */
function enemySprite(grid: Grid, enemy: Enemy): Sprite {
  const { x, y } = enemyBody(grid, enemy);
  const before = enemyBody(grid, enemy, 1);
  const turn = 1 - (2 * enemy.turning) / TURN_TICKS;

  return {
    sheet: ALLY_SHEETS[turn < 0 ? enemy.faces : rivalOf(enemy.faces)],
    layer: "enemies",
    x,
    y,
    vx: x - before.x,
    vy: y - before.y,
    frame: grid.strides,
    scaleY: Math.sqrt(Math.abs(turn)),
    flash: enemy.turning > TURN_TICKS - FLASH_TICKS,
  };
}
