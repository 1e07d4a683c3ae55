import { leastBy } from "#engine/model/least-by";
import { sweepBunkers } from "../model/defence/bunkers";
import { CANNON_SPEED, MUZZLE_Y } from "../model/defence/cannon";
import { CAPSULE_SPEED } from "../model/defence/power-ups";
import { BUNKER_TOP, CANNON_ROW, UFO_LANE } from "../model/field";
import { bottomAliens } from "../model/fleet/alien-fire";
import { isAway } from "../model/fleet/aliens";
import { hop, keepTime, paceOf } from "../model/fleet/march";
import { coreBody, podBody } from "../model/mothership/mothership";
import { SHOT_SPEED } from "../model/projectiles";
import type { Invaders } from "../model/state";

/** Something worth a shot. */
interface Target {
  readonly y: number;
  readonly halfWidth: number;
  /** How many pixels of driving it is worth. */
  readonly worth: number;
  /** Where it will be, so many ticks from now. */
  xAfter(ticks: number): number;
}

interface Aim {
  /** Where the cannon would like to stand. */
  readonly x: number;
  /** True if a shot from where it stands now should hit something. */
  readonly isOnTarget: boolean;
}

const FORESIGHT_TICKS = 150;
/** Low aliens are the nearest to landing, and each outer column gone makes the block's way longer. */
const WORTH_PER_PIXEL_DOWN = 0.9;
const OUTER_COLUMN_WORTH = 45;
const UFO_WORTH = 150;
const BLOCKED_COST = 120;
/** It spares its own bunkers until it has only this many targets to choose from. */
const FEW_TARGETS = 2;
/** It goes for a capsule with this many ticks to spare. */
const CAPSULE_SLACK_TICKS = 25;

export function takeAim(game: Invaders): Aim {
  const { cannon } = game;
  const targets = [...alienTargets(game), ...shipTargets(game)];

  const places = targets.map((target) => {
    const x = interceptOf(target, cannon.x);
    return {
      x,
      cost: Math.abs(x - cannon.x) - target.worth + (isBlocked(game, x, target) ? BLOCKED_COST : 0),
    };
  });
  const best = places.length > 0 ? leastBy(places, ({ cost }) => cost) : cannon;

  const isOnTarget = targets.some(
    (target) =>
      Math.abs(target.xAfter(flightTicks(target)) - cannon.x) <= target.halfWidth &&
      (targets.length <= FEW_TARGETS || !isBlocked(game, cannon.x, target)),
  );
  return { x: capsuleToCatch(game) ?? best.x, isOnTarget };
}

function flightTicks({ y }: Target): number {
  return Math.max(0, (MUZZLE_Y - y) / SHOT_SPEED - 1);
}

/** The first place that the cannon can reach in time for a shot from there to meet the target. */
function interceptOf(target: Target, from: number): number {
  const flight = flightTicks(target);
  let drive = 0;
  while (
    drive < FORESIGHT_TICKS &&
    Math.abs(target.xAfter(drive + flight) - from) > (drive + 1) * CANNON_SPEED
  ) {
    drive += 2;
  }
  return target.xAfter(drive + flight);
}

function isBlocked({ bunkers }: Invaders, x: number, target: Target): boolean {
  const dy = Math.max(BUNKER_TOP, target.y) - MUZZLE_Y;
  return sweepBunkers(bunkers, { x, y: MUZZLE_Y, dx: 0, dy, radius: 3 }) <= 1;
}

function alienTargets(game: Invaders): Target[] {
  if (game.aliens.every(isAway)) return [];

  // The march is a steady rhythm, so it is played forward on a copy.
  const pace = paceOf(game);
  const block = { ...game.block };
  const path = Array.from({ length: FORESIGHT_TICKS }, (_, ahead) => {
    const { x } = block;
    if (ahead >= game.truce) keepTime(block, pace);
    hop(block);
    return x;
  });

  return bottomAliens(game.aliens).map(({ slot, y }) => ({
    y,
    halfWidth: 7,
    worth:
      y * WORTH_PER_PIXEL_DOWN + (slot.x === pace.left || slot.x === pace.right ? OUTER_COLUMN_WORTH : 0),
    xAfter: (ticks: number): number => slot.x + (path[Math.floor(ticks)] ?? block.x),
  }));
}

function shipTargets({ ufo, mothership: ship }: Invaders): Target[] {
  const drifting = (x: number, y: number, vx: number, worth: number): Target => ({
    y,
    halfWidth: 10,
    worth,
    xAfter: (ticks: number): number => x + vx * ticks,
  });

  if (ufo) return [drifting(ufo.x, UFO_LANE, ufo.vx, UFO_WORTH)];
  if (ship === null || ship.hull === 0) return [];
  const parts = ship.pods.length > 0 ? ship.pods.map((pod) => podBody(ship, pod)) : [coreBody(ship)];
  return parts.map(({ x, y }) => drifting(x, y, ship.vx, 0));
}

function capsuleToCatch({ capsules, cannon }: Invaders): number | undefined {
  return capsules.find(({ x, y }) => {
    const slack = (CANNON_ROW - y) / CAPSULE_SPEED - Math.abs(x - cannon.x) / CANNON_SPEED;
    return slack > -5 && slack < CAPSULE_SLACK_TICKS;
  })?.x;
}
