import type { Seat } from "#engine/model/actions";
import { BulletPool } from "#engine/model/bullet-pool";
import { steer } from "#engine/model/controller";
import { seconds } from "#engine/model/units";
import { type Body, compound, type Shape } from "#engine/physics/collider";
import { clamp } from "#engine/physics/vector";
import { SHIP_BLASTS } from "./blast-kinds";
import { type BySeat, CENTRE, FIELD, TOWARDS } from "./field";
import type { Duel, Ship } from "./state";

/** How far from the field's centre a ship flies, and how far it may stray sideways, in pixels. */
export const STATION: number = FIELD.height / 2 - 16;
const RANGE: number = FIELD.width / 2 - 12;
/** In pixels per tick. */
export const SHIP_SPEED: number = (2 * RANGE) / seconds(4.5);

/** The hull, the nose and two wings. The ships look different, but are exactly as easy to hit. */
function shipShape(aft: number): Shape {
  return compound([0, aft, 6], [0, -6 * aft, 3], [-6, 2 * aft, 4], [6, 2 * aft, 4]);
}

const SHAPES: BySeat<Shape> = [shipShape(TOWARDS[0]), shipShape(TOWARDS[1])];

export function createShip(seat: Seat, lives: number): Ship {
  return {
    seat,
    // A ship's blast can kill, so it is drawn with the enemy's, above all else.
    blast: new BulletPool([SHIP_BLASTS[seat]], "enemyBullets", 1),
    x: CENTRE.x,
    y: CENTRE.y + TOWARDS[seat] * STATION,
    vx: 0,
    lives,
    livesLost: 0,
    score: 0,
    wreck: null,
    recoilTimer: 0,
  };
}

export function shipBody({ x, y, seat }: Ship): Body {
  return { x, y, shape: SHAPES[seat] };
}

export function keepInField(x: number, inset = 0): number {
  return clamp(x, CENTRE.x - RANGE + inset, CENTRE.x + RANGE - inset);
}

export function movePlayers(duel: Duel): void {
  for (const ship of duel.ships) {
    steer(duel.seats[ship.seat], ship, SHIP_SPEED, (x) => keepInField(x, duel.inset));
    if (ship.recoilTimer > 0) ship.recoilTimer--;
  }
}
