import type { Moving } from "#engine/model/sprites";
import { perSecond } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { type Body, disc, type Shape } from "#engine/physics/collider";
import { approach } from "#engine/physics/vector";
import { nearestCannon } from "../defence/cannon";
import { LEFT_WALL, MIDDLE, RIGHT_WALL } from "../field";
import type { Invaders } from "../state";
import { breakOffAttack, isBeaming, isCharging, runAttack } from "./attacks";
import { burn } from "./damage";
import { MOTHERSHIPS, type MothershipClass } from "./designs";
import { keepGuard } from "./guards";

export const POD_HEALTH = 5;

const POD_SHAPE: Shape = disc(11);
const CORE_SHAPE: Shape = disc(12);
/** The pods and the core hang this far below the ship's middle. */
const KEEL = 16;

const ENTRY_Y = -40;
const CRUISING_Y = 62;
const ENTRY_SPEED: number = perSecond(50);
/** It sinks all the while, so that a fight cannot be drawn out for points. */
const SINKING_SPEED: number = perSecond(1);
const PATROL_SPEED: number = perSecond(42);
const BEAM_CHASE_SPEED: number = perSecond(70);
/** Multiplies the patrol's speed once it is enraged. */
const ENRAGED_PACE = 1.6;

export interface Pod {
  readonly offset: number;
  health: number;
  flashTimer: number;
}

export interface Mothership extends Required<Moving> {
  readonly class: MothershipClass;
  /** While any is left, a shield covers the hull and the core. */
  pods: Pod[];
  hull: number;
  flashTimer: number;
  direction: 1 | -1;
  /** Counts the attacks so far. */
  turn: number;
  /** Ticks into the attack: negative while it rests and then charges. */
  attackAge: number;
  /** Where the beam ends, while it burns. */
  beamEnd: number | null;
  /** How far its mirrors have turned, in radians. */
  spin: number;
  /** Ticks for which its shell stays open. */
  openTimer: number;
  /** Ticks since the hull gave way. */
  burnAge: number;
}

export function spawnMothership(game: Invaders, shipClass: MothershipClass): void {
  const { hull, pods, title } = MOTHERSHIPS[shipClass];
  const ship: Mothership = {
    class: shipClass,
    x: MIDDLE,
    y: ENTRY_Y,
    vx: 0,
    vy: 0,
    pods: pods.map((offset) => ({ offset, health: POD_HEALTH, flashTimer: 0 })),
    hull,
    flashTimer: 0,
    direction: 1,
    turn: 0,
    attackAge: 0,
    beamEnd: null,
    spin: 0,
    openTimer: 0,
    burnAge: 0,
  };

  breakOffAttack(ship);
  game.mothership = ship;
  game.mothershipDue = null;
  emit(game, "mothership-arrived", ship, { text: title });
}

export function hullBody({ x, y, class: shipClass }: Mothership): Body {
  return { x, y, shape: MOTHERSHIPS[shipClass].shape };
}

export function coreBody({ x, y }: Mothership): Body {
  return { x, y: y + KEEL, shape: CORE_SHAPE };
}

export function podBody({ x, y }: Mothership, { offset }: Pod): Body {
  return { x: x + offset, y: y + KEEL, shape: POD_SHAPE };
}

export function updateMothership(game: Invaders): void {
  const ship = game.mothership;
  if (ship === null) return;

  const isReady = ship.hull > 0 && !isArriving(ship) && game.truce === 0;
  ship.vx = isReady ? courseOf(game, ship) : 0;
  ship.vy = isArriving(ship) ? ENTRY_SPEED : SINKING_SPEED;
  ship.x += ship.vx;
  ship.y += ship.vy;

  keepGuard(game, ship);
  if (isReady) runAttack(game, ship);
  if (ship.hull === 0) burn(game, ship);
}

/** With half of its hull gone, it patrols faster and rests less. */
export function isEnraged({ hull, class: shipClass }: Mothership): boolean {
  return hull <= MOTHERSHIPS[shipClass].hull / 2;
}

/** On its way down from the roof it neither attacks nor can be hurt. */
export function isArriving({ y }: Mothership): boolean {
  return y < CRUISING_Y;
}

/** It patrols from wall to wall, but drags its beam after the cannon. The beam never reaches a corner. */
function courseOf(game: Invaders, ship: Mothership): number {
  const { reach } = MOTHERSHIPS[ship.class].shape;
  const { ferocity } = game.rules;
  if (ship.x >= RIGHT_WALL - reach) ship.direction = -1;
  if (ship.x <= LEFT_WALL + reach) ship.direction = 1;
  if (!isBeaming(ship))
    return ship.direction * PATROL_SPEED * ferocity * (isEnraged(ship) ? ENRAGED_PACE : 1);
  // It holds still to charge, so that the beam starts where its warning stood.
  if (isCharging(ship)) return 0;

  const goal = approach(MIDDLE, nearestCannon(game, ship.x).x, RIGHT_WALL - reach - MIDDLE);
  return approach(ship.x, goal, BEAM_CHASE_SPEED * ferocity) - ship.x;
}
