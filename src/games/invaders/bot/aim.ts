import { leastBy } from "#engine/model/least-by";
import { sweepBunkers } from "../model/defence/bunkers";
import { CANNON_SPEED, MUZZLE_Y } from "../model/defence/cannon";
import { canFuse } from "../model/defence/fusion";
import { CAPSULE_SPEED } from "../model/defence/power-ups";
import { BUNKER_TOP, CANNON_ROW } from "../model/field";
import type { Invaders } from "../model/state";
import { FORESIGHT_TICKS, flightTicks, spotTargets, type Target } from "./targets";

interface Aim {
  /** Where the cannon would like to stand. */
  readonly x: number;
  /** True if a shot from where it stands now should hit something. */
  readonly isOnTarget: boolean;
}

const BLOCKED_COST = 120;
/** It leaves alone what is this near to its partner, in pixels. */
const ELBOW_ROOM = 90;
/** It spares its own bunkers until it has only this many targets to choose from. */
const FEW_TARGETS = 2;
/** It goes for a capsule with this many ticks to spare. */
const CAPSULE_SLACK_TICKS = 25;

export function takeAim(game: Invaders): Aim {
  const [cannon, partner] = game.cannons;
  const targets = spotTargets(game);

  const places = targets.map((target) => {
    const x = interceptOf(game, target, cannon.x);
    const blocking = target.isGuarded || isBlocked(game, x, target) ? BLOCKED_COST : 0;
    const crowding = partner ? Math.max(0, ELBOW_ROOM - Math.abs(x - partner.x)) : 0;
    return { x, cost: Math.abs(x - cannon.x) - target.worth + blocking + crowding };
  });
  const best = places.length > 0 ? leastBy(places, ({ cost }) => cost) : cannon;

  const isOnTarget = targets.some(
    (target) =>
      !target.isGuarded &&
      Math.abs(target.xAfter(flightTicks(game, target.y)) - cannon.x) <= target.halfWidth &&
      (targets.length <= FEW_TARGETS || !isBlocked(game, cannon.x, target)),
  );
  const joinsShot = canFuse(game) && partner?.firedAt === game.tick - 1;
  return {
    x: partner?.fall ? partner.x : (capsuleToCatch(game) ?? best.x),
    isOnTarget: isOnTarget || joinsShot,
  };
}

/** The first place that the cannon can reach in time for a shot from there to meet the target. */
function interceptOf(game: Invaders, target: Target, from: number): number {
  const flight = flightTicks(game, target.y);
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

/** It leaves a capsule to a partner who is nearer. */
function capsuleToCatch({ capsules, cannons: [cannon, partner] }: Invaders): number | undefined {
  return capsules.find(({ x, y }) => {
    const drive = Math.abs(x - cannon.x);
    const slack = (CANNON_ROW - y) / CAPSULE_SPEED - drive / CANNON_SPEED;
    return slack > -5 && slack < CAPSULE_SLACK_TICKS && !(partner && Math.abs(x - partner.x) < drive);
  })?.x;
}
