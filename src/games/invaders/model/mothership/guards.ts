// What keeps shots off each mothership, and so how it must be fought.

import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { type Body, disc, type Shape } from "#engine/physics/collider";
import { cos, sin, TURN } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import { createBlock } from "../fleet/march";
import type { Invaders } from "../state";
import type { Formation } from "../wave";
import { MOTHERSHIPS } from "./designs";
import { coreBody, isArriving, isEnraged, type Mothership, podBody } from "./mothership";

/** A blast opens the shell for this long, from this far to either side of the ship's middle, in pixels. */
export const SHELL = { openTicks: seconds(4), reach: 56 } as const;

const MIRRORS = { count: 6, across: 66, down: 46, spin: 0.013, enragedSpin: -0.02 } as const;
const MIRROR_SHAPE: Shape = disc(12);
const BOMBS: Formation = [Array.from({ length: 10 }, (_, column) => (column % 3 === 0 ? "bomb" : null))];
/** What a ship lets out hangs this far below it, and no lower than a line, in pixels. */
const LITTER = { drop: 66, lowest: 210 } as const;

/** What must be dealt with before the hull can be hurt, if anything. */
export function shieldOf({ aliens }: Invaders, ship: Mothership): "pods" | "brood" | "shell" | null {
  const { guard } = MOTHERSHIPS[ship.class];
  if (ship.pods.length > 0) return "pods";
  if (guard === "brood" && aliens.length > 0) return guard;
  return guard === "shell" && ship.openTimer === 0 ? guard : null;
}

/** The parts of the mothership that a shot can hurt now. */
export function weakSpotsOf(game: Invaders): Body[] {
  const ship = game.mothership;
  if (ship === null || ship.hull === 0 || isArriving(ship)) return [];
  return shieldOf(game, ship) ? ship.pods.map((pod) => podBody(ship, pod)) : [coreBody(ship)];
}

/** Where its mirrors are, or will be about the ship so many ticks from now. */
export function mirrorsOf(ship: Mothership, ahead = 0): Body[] {
  if (MOTHERSHIPS[ship.class].guard !== "mirrors" || ship.hull === 0) return [];

  return Array.from({ length: MIRRORS.count }, (_, index) => {
    const angle = ship.spin + ahead * spinOf(ship) + (index * TURN) / MIRRORS.count;
    return {
      x: ship.x + MIRRORS.across * cos(angle),
      y: ship.y + MIRRORS.down * sin(angle),
      shape: MIRROR_SHAPE,
    };
  });
}

export function keepGuard(game: Invaders, ship: Mothership): void {
  ship.spin += spinOf(ship);
  if (ship.openTimer > 0) ship.openTimer--;

  const needsBombs = shieldOf(game, ship) === "shell" && game.aliens.length === 0;
  if (needsBombs && ship.hull > 0 && !isArriving(ship)) letOut(game, ship, BOMBS);
}

export function isUnderShell(ship: Mothership, { x }: Vector): boolean {
  return MOTHERSHIPS[ship.class].guard === "shell" && Math.abs(x - ship.x) <= SHELL.reach;
}

/** Tells the mothership, if there is one, of a blast. */
export function shakeGuard(game: Invaders, at: Vector): void {
  const ship = game.mothership;
  if (ship === null || ship.hull === 0 || !isUnderShell(ship, at)) return;

  ship.openTimer = SHELL.openTicks;
  emit(game, "mothership-exposed", coreBody(ship));
}

export function letOut(game: Invaders, ship: Mothership, formation: Formation): void {
  const y = Math.min(LITTER.lowest, Math.round(ship.y) + LITTER.drop);
  Object.assign(game, createBlock(formation, "moored", y, game.tick));
  emit(game, "brood-hatched", coreBody(ship));
}

function spinOf(ship: Mothership): number {
  return isEnraged(ship) ? MIRRORS.enragedSpin : MIRRORS.spin;
}
