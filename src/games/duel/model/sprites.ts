import type { Seat } from "#engine/model/actions";
import { FLASH_TICKS } from "#engine/model/hit-flash";
import type { Sprite, SpriteList } from "#engine/model/sprites";
import { clamp, length, ORIGIN } from "#engine/physics/vector";
import { allBlasts } from "./blast-kinds";
import { type BySeat, rivalOf, TOP, TOWARDS } from "./field";
import { enemyBody, TURN_TICKS } from "./grid";
import { ladderRival, type RivalId } from "./ladder";
import type { Cell, Duel, Enemy, Ship } from "./state";
import { variantsOf } from "./variants/variants";

export const SHIP_SHEETS: BySeat<string> = ["duel/ship-bottom", "duel/ship-top"];
/** By the seat whose colour the enemy wears. */
export const ALLY_SHEETS: BySeat<string> = ["duel/ally-bottom", "duel/ally-top"];

export const RIVAL_SHIPS: Readonly<Record<RivalId, string>> = {
  pip: "duel/ship-pip",
  moth: "duel/ship-moth",
  barnacle: "duel/ship-barnacle",
  tock: "duel/ship-tock",
  magpie: "duel/ship-magpie",
  scuttle: "duel/ship-scuttle",
  cinder: "duel/ship-cinder",
  nox: "duel/ship-nox",
};

const WRECK_SHEETS: BySeat<string> = ["duel/wreck-bottom", "duel/wreck-top"];

const FLAME_TICKS = 4;
/** In radians a tick. */
const WRECK_SPIN = 0.008;
/** A new grid unfolds from its middle: each enemy in so many ticks, in a ripple of so many pixels a tick. */
const UNFOLDING = { ticks: 10, speed: 6 } as const;

export function spritesOf(duel: Duel): SpriteList {
  const { grid, ships } = duel;
  const sprites: Sprite[] = [];

  // Gliders come last, to pass over those that stand.
  for (const enemy of grid.enemies) if (enemy.glideTimer === 0) sprites.push(enemySprite(duel, enemy));
  for (const enemy of grid.enemies) if (enemy.glideTimer > 0) sprites.push(enemySprite(duel, enemy));
  for (const ship of ships)
    sprites.push(ship.wreck ? wreckSprite(ship, ship.wreck.lane, duel.phaseAge) : shipSprite(duel, ship));
  for (const variant of variantsOf(duel)) sprites.push(...(variant.sprites?.(duel) ?? []));
  return { camera: ORIGIN, sprites, bullets: allBlasts(duel) };
}

/** It keels over, away from the blow. */
function wreckSprite({ seat, x, y }: Ship, lane: number, age: number): Sprite {
  const rotation = (lane > x ? 1 : -1) * TOWARDS[seat] * (0.4 + age * WRECK_SPIN);
  return { sheet: WRECK_SHEETS[seat], layer: "player", x, y, rotation };
}

export function shipSheet({ setup }: Duel, seat: Seat): string {
  const rival = seat === TOP && ladderRival(setup);
  return rival ? RIVAL_SHIPS[rival] : SHIP_SHEETS[seat];
}

function shipSprite(duel: Duel, { seat, x, y, vx, recoilTimer }: Ship): Sprite {
  const kick = recoilTimer > 0 ? TOWARDS[seat] : 0;
  return {
    sheet: shipSheet(duel, seat),
    layer: "player",
    x,
    y: y + kick,
    vx,
    frame: duel.tick / FLAME_TICKS,
  };
}

/** A flipped enemy turns over like a card: its old side folds away, and its new side opens. */
function enemySprite({ grid, phase, phaseAge }: Duel, enemy: Enemy): Sprite {
  const { cell, faces, turnTimer } = enemy;
  const turn = 1 - (2 * turnTimer) / TURN_TICKS;
  const sheet = ALLY_SHEETS[turn < 0 ? faces : rivalOf(faces)];
  const frame = grid.strides;

  const { x, y } = enemyBody(grid, enemy);
  const before = enemyBody(grid, enemy, 1);
  const unfolded = phase === "countdown" ? unfoldedFraction(cell, phaseAge) : 1;
  return {
    sheet,
    layer: "enemies",
    x,
    y,
    vx: x - before.x,
    vy: y - before.y,
    frame,
    scaleY: unfolded * Math.sqrt(Math.abs(turn)),
    flash: unfolded < 1 || turnTimer > TURN_TICKS - FLASH_TICKS,
  };
}

function unfoldedFraction({ x, y }: Cell, age: number): number {
  return clamp((age - length(x, y) / UNFOLDING.speed) / UNFOLDING.ticks, 0, 1);
}
