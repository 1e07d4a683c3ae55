// How a mothership comes in and patrols, and the order of its tick.

import { perSecond, seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { easeInOut, easeOut } from "#engine/physics/easing";
import { approach, clamp, lerp } from "#engine/physics/vector";
import { nearestCannon } from "../defence/cannon";
import { LEFT_WALL, MIDDLE, RIGHT_WALL } from "../field";
import type { Invaders } from "../state";
import { isBeaming, isCharging, runAttack } from "./attacks";
import { burn } from "./damage";
import { MOTHERSHIPS, type MothershipClass } from "./designs";
import { keepGuard } from "./guards";
import {
  ARRIVAL_TICKS,
  breakOffAttack,
  CENTRE_STAGE,
  isArriving,
  isEnraged,
  type Mothership,
  POD_HEALTH,
} from "./mothership";

const ENTRY_Y = -60;
const CRUISING_Y = 72;
/** The first so many ticks of its arrival are a dive, and the last so many a climb. */
const SWOOP_TICKS: number = seconds(1);
/** Each tick, a wreck drifts this fraction of its way to the centre. */
const WRECK_DRIFT = 0.03;
/** It sinks all the while, so that a fight cannot be drawn out for points. */
const SINKING_SPEED: number = perSecond(1);
const PATROL_SPEED: number = perSecond(42);
/** The Warden's beam is the first that a player meets, and is slower. */
const BEAM_CHASE_SPEEDS = { first: perSecond(40), later: perSecond(70) } as const;
/** Multiplies the patrol's speed once it is enraged. */
const ENRAGED_PACE = 1.6;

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
    age: 0,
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
  game.truce = Math.max(game.truce, ARRIVAL_TICKS);
  emit(game, "mothership-arrived", ship, { text: title });
}

export function updateMothership(game: Invaders): void {
  const ship = game.mothership;
  if (ship === null) return;

  const isReady = ship.hull > 0 && !isArriving(ship) && game.truce === 0;
  ship.vx = isReady ? courseOf(game, ship) : 0;
  ship.vy = isArriving(ship) ? arrivalY(ship.age + 1) - ship.y : SINKING_SPEED;
  if (ship.hull === 0) {
    ship.vx = (CENTRE_STAGE.x - ship.x) * WRECK_DRIFT;
    ship.vy = Math.max(0, CENTRE_STAGE.y - ship.y) * WRECK_DRIFT;
  }
  ship.age++;
  ship.x += ship.vx;
  ship.y += ship.vy;

  keepGuard(game, ship);
  if (isReady) runAttack(game, ship);
  if (ship.hull === 0) burn(game, ship);
}

function arrivalY(age: number): number {
  const dived = lerp(ENTRY_Y, CENTRE_STAGE.y, easeOut(Math.min(1, age / SWOOP_TICKS)));
  return lerp(CRUISING_Y, dived, easeInOut(clamp((ARRIVAL_TICKS - age) / SWOOP_TICKS, 0, 1)));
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
  const speed = BEAM_CHASE_SPEEDS[ship.class === "warden" ? "first" : "later"];
  return approach(ship.x, goal, speed * ferocity) - ship.x;
}
