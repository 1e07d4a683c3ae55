// What the autopilot could shoot at, and where each thing will be.

import type { Vector } from "#engine/physics/vector";
import { MUZZLE_Y } from "../model/defence/cannon";
import { LEFT_WALL, RIGHT_WALL, UFO_LANE } from "../model/field";
import { bottomAliens } from "../model/fleet/alien-fire";
import { type Alien, isAway } from "../model/fleet/aliens";
import { flightPoint } from "../model/fleet/flights";
import { isCovered } from "../model/fleet/habits/bearer";
import { isMirrorShut } from "../model/fleet/habits/mirror";
import { hop, keepTime, paceOf } from "../model/fleet/march";
import { homeOf, MOVEMENTS } from "../model/fleet/movements";
import type { Species } from "../model/fleet/species";
import { isUnderShell, mirrorsOf, weakSpotsOf } from "../model/mothership/guards";
import { shotSpeed } from "../model/projectiles";
import type { Invaders } from "../model/state";

/** Something worth a shot. */
export interface Target {
  readonly y: number;
  readonly halfWidth: number;
  /** How many pixels of driving it is worth. */
  readonly worth: number;
  /** A shot fired now would meet a mirror. */
  readonly isGuarded?: boolean;
  /** Where it will be, so many ticks from now. */
  xAfter(ticks: number): number;
}

export const FORESIGHT_TICKS = 150;

/** Low aliens are the nearest to landing, and each outer column gone makes the block's way longer. */
const WORTH_PER_PIXEL_DOWN = 0.9;
const OUTER_COLUMN_WORTH = 45;
/** For an alien that is one of these, or is in the way to one. */
const PRIORITIES: Readonly<Partial<Record<Species, number>>> = {
  bearer: 70,
  healer: 110,
  sniper: 50,
  bomb: 60,
};
const COLOUR_WORTH = 20;
const UFO_WORTH = { plain: 150, golden: 400 } as const;
const WEAK_SPOT_WORTH = 250;
const BOMB_UNDER_SHIP_WORTH = 120;
/** An alien hides one that is above it by less than this to the side, and a mirror the eye. */
const SHADOW = 14;

export function spotTargets(game: Invaders): Target[] {
  return [...formationTargets(game), ...flyingTargets(game), ...shipTargets(game)];
}

/** How long a shot takes to reach a height. */
export function flightTicks(game: Invaders, y: number): number {
  return Math.max(0, (MUZZLE_Y - y) / shotSpeed(game) - 1);
}

function formationTargets(game: Invaders): Target[] {
  const { block, truce, mothership, cannons } = game;
  const placed = game.aliens.filter((alien) => !isAway(alien));
  if (placed.length === 0) return [];

  const path = marchAhead(game);
  const columns = placed.map(({ slot }) => slot.x);
  const outermost = [Math.min(...columns), Math.max(...columns)];
  const special = placed.filter(({ species }) => species in PRIORITIES);

  const worthOf = (alien: Alien): number => {
    const behind = special.filter(({ x }) => Math.abs(x - alien.x) < SHADOW);
    return (
      alien.y * WORTH_PER_PIXEL_DOWN +
      (outermost.includes(alien.slot.x) && !mothership ? OUTER_COLUMN_WORTH : 0) +
      Math.max(0, ...behind.map(({ species }) => PRIORITIES[species] ?? 0)) +
      (alien.species === cannons[0].chain.colour.of ? COLOUR_WORTH : 0) +
      (mothership && weakSpotsOf(game).length > 0 ? -WEAK_SPOT_WORTH : 0) +
      (mothership && isUnderShell(mothership, alien) ? BOMB_UNDER_SHIP_WORTH : 0)
    );
  };

  return exposedOf(game, placed)
    .filter((alien) => !isCovered(game, alien))
    .map((alien) => ({
      y: alien.y,
      halfWidth: 7,
      worth: worthOf(alien),
      isGuarded: isMirrorShut(alien, block.age + flightTicks(game, alien.y)),
      xAfter: (ticks: number): number =>
        homeOf(alien.slot, block, block.age + Math.max(0, ticks - truce)).x +
        (path[Math.min(Math.floor(ticks), FORESIGHT_TICKS - 1)] as number),
    }));
}

/** The march is a steady rhythm, so it is played forward on a copy. Gives the way gone after each tick. */
function marchAhead(game: Invaders): number[] {
  const pace = paceOf(game);
  const block = { ...game.block };
  const path: number[] = [];

  for (let ahead = 0; ahead < FORESIGHT_TICKS; ahead++) {
    path.push(block.x - game.block.x);
    if (ahead >= game.truce) keepTime(block, pace);
    hop(block);
  }
  return path;
}

function exposedOf({ block }: Invaders, placed: readonly Alien[]): Alien[] {
  if (!MOVEMENTS[block.movement].mixesColumns) return bottomAliens(placed);
  return placed.filter(({ x, y }) => !placed.some((other) => other.y > y && Math.abs(other.x - x) < SHADOW));
}

function flyingTargets(game: Invaders): Target[] {
  return game.aliens.flatMap((alien) => {
    const { flight } = alien;
    if (flight === null || flight.age < 0) return [];

    const after = (ticks: number): Vector => flightPoint(alien, flight, game.block, ticks);
    const { x, y } = after(flightTicks(game, alien.y));
    if (x < LEFT_WALL || x > RIGHT_WALL) return [];
    return { y, halfWidth: 8, worth: 0, xAfter: (ticks: number): number => after(ticks).x };
  });
}

function shipTargets(game: Invaders): Target[] {
  const { ufo, mothership: ship } = game;
  const drifting = (x: number, y: number, vx: number, worth: number): Target => ({
    y,
    halfWidth: 10,
    worth,
    xAfter: (ticks: number): number => x + vx * ticks,
  });

  if (ufo) return [drifting(ufo.x, UFO_LANE, ufo.vx, UFO_WORTH[ufo.isGolden ? "golden" : "plain"])];
  if (ship === null) return [];

  return weakSpotsOf(game).map(({ x, y }) => {
    const mirrors = mirrorsOf(ship, flightTicks(game, y));
    const isGuarded = mirrors.some((mirror) => mirror.y > y && Math.abs(mirror.x - x) < SHADOW + 4);
    return { ...drifting(x, y, ship.vx, 0), isGuarded };
  });
}
