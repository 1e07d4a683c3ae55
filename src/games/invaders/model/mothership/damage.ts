// What shots do to a mothership. Against two cannons it takes half the damage, and so lasts as long.

import { FLASH_TICKS } from "#engine/model/hit-flash";
import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { type Body, firstHit, type Hit, type Sweep, sweepBody } from "#engine/physics/collider";
import type { Vector } from "#engine/physics/vector";
import { restoreLife } from "../defence/lives";
import { dropCapsule } from "../defence/power-ups";
import { reflect } from "../fleet/habits/mirror";
import { removeAlien } from "../fleet/kills";
import type { Shot } from "../hits";
import { chainHit } from "../scoring/chain";
import { pay, teamMultiplier } from "../scoring/points";
import type { Invaders } from "../state";
import { MOTHERSHIPS } from "./designs";
import { mirrorsOf, shieldOf } from "./guards";
import {
  breakOffAttack,
  coreBody,
  hullBody,
  isArriving,
  isEnraged,
  type Mothership,
  POD_HEALTH,
  type Pod,
  podBody,
} from "./mothership";

export const POD_POINTS = 150;
/** A hit on the core counts this many times. */
const CORE_WEAKNESS = 2;
const DEATH_HIT_STOP: number = seconds(0.15);
const BURNING_TICKS: number = seconds(2);
const TICKS_BETWEEN_BURNS = 9;

type Part = Pod | "core" | "hull" | "mirror";

/** What is left of the pods and the hull together, from 0 to 1. */
export function healthFraction(ship: Mothership): number {
  const { hull, pods } = MOTHERSHIPS[ship.class];
  const left = ship.pods.reduce((sum, { health }) => sum + health, ship.hull);
  return left / (hull + pods.length * POD_HEALTH);
}

/** Shots pass through a burning wreck. */
export function firstPartOn(sweep: Sweep, ship: Mothership): Hit<Part> | null {
  if (ship.hull === 0) return null;
  return firstHit<Part>([...ship.pods, "core", "hull", "mirror"], (part) =>
    Math.min(...bodiesOf(ship, part).map((body) => sweepBody(sweep, body))),
  );
}

export function hitPart(game: Invaders, ship: Mothership, part: Part, at: Vector, shot: Shot): void {
  const isPod = typeof part === "object";
  if (part === "mirror") reflect(game, at, shot.kind);
  else if (isArriving(ship) || (!isPod && shieldOf(game, ship))) emit(game, "deflected", at);
  else {
    if (isPod) hitPod(game, ship, part, shot);
    else hitHull(game, ship, at, shot.kind.strength * (part === "core" ? CORE_WEAKNESS : 1));
    chainHit(game, shot);
  }
}

/** One tick of its death. Its wreck gives back a life, if one was lost. */
export function burn(game: Invaders, ship: Mothership): void {
  const { points, sheet, shape, title } = MOTHERSHIPS[ship.class];
  if (ship.burnAge++ % TICKS_BETWEEN_BURNS === 0) {
    const { x, y } = game.random.pick(shape.circles);
    const at = { x: ship.x + x, y: ship.y + y + game.random.between(-10, 10) };
    emit(game, "mothership-burned", at, { sheet });
  }
  if (ship.burnAge < BURNING_TICKS) return;

  game.mothership = null;
  const paid = points * teamMultiplier(game);
  game.score += paid;
  emit(game, "mothership-killed", ship, { points: paid, sheet, amount: shape.reach, text: title });
  restoreLife(game);
}

function bodiesOf(ship: Mothership, part: Part): Body[] {
  if (part === "mirror") return mirrorsOf(ship);
  if (part === "hull") return [hullBody(ship)];
  return [part === "core" ? coreBody(ship) : podBody(ship, part)];
}

function hitPod(game: Invaders, ship: Mothership, pod: Pod, { kind, cannon }: Shot): void {
  const body = podBody(ship, pod);
  pod.health -= kind.strength / game.cannons.length;
  pod.flashTimer = FLASH_TICKS;
  if (pod.health > 0) {
    emit(game, "mothership-hit", body, { amount: 1 });
    return;
  }

  ship.pods = ship.pods.filter((other) => other !== pod);
  dropCapsule(game, body);
  emit(game, "pod-killed", body, { points: pay(game, cannon, POD_POINTS), sheet: "invaders/pod" });
  if (!shieldOf(game, ship)) emit(game, "mothership-exposed", coreBody(ship));
}

function hitHull(game: Invaders, ship: Mothership, at: Vector, damage: number): void {
  const wasEnraged = isEnraged(ship);
  ship.hull = Math.max(0, ship.hull - damage / game.cannons.length);
  ship.flashTimer = FLASH_TICKS;
  emit(game, "mothership-hit", at, { amount: damage });

  if (!wasEnraged && isEnraged(ship)) {
    dropCapsule(game, coreBody(ship));
    emit(game, "mothership-enraged", coreBody(ship), { sheet: MOTHERSHIPS[ship.class].sheet });
  }
  if (ship.hull > 0) return;

  breakOffAttack(ship);
  for (const alien of game.aliens) removeAlien(game, alien);
  game.hitStop = DEATH_HIT_STOP;
  game.truce = Math.max(game.truce, BURNING_TICKS);
}
