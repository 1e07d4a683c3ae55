// What each shot and bullet meets first on its way, and what comes of it.

import { emit } from "#engine/model/world";
import {
  along,
  type Circle,
  firstHit,
  type Hit,
  MISS,
  type Sweep,
  sweepBody,
  sweepPair,
} from "#engine/physics/collider";
import { strikeBunkers, sweepBunkers } from "./defence/bunkers";
import { type Cannon, cannonBody } from "./defence/cannon";
import { canBeHurt, hurtCannon } from "./defence/lives";
import { FLOOR, ROOF } from "./field";
import type { Alien } from "./fleet/aliens";
import { isCovered } from "./fleet/habits/bearer";
import { isMirrorShut, reflect } from "./fleet/habits/mirror";
import { blast, hitAlien } from "./fleet/kills";
import { killUfo, ufoBody } from "./fleet/ufo";
import { firstPartOn, hitPart } from "./mothership/damage";
import { type Bullets, SHOTS, type ShotKind, shooterOf } from "./projectiles";
import { chainHit, chainMiss } from "./scoring/chain";
import { hasTargets } from "./scoring/gauge";
import type { Invaders } from "./state";

/** A shot as it strikes. */
export interface Shot {
  readonly kind: ShotKind;
  readonly cannon: Cannon;
}

export function fadeFlashes({ aliens, mothership }: Invaders): void {
  const targets = mothership ? [...aliens, mothership, ...mothership.pods] : aliens;
  for (const target of targets) if (target.flashTimer > 0) target.flashTimer--;
}

export function landShots(game: Invaders): void {
  const { shots } = game;
  for (let row = shots.count - 1; row >= 0; row--) {
    const shot = { kind: shots.kindOf(row), cannon: shooterOf(game, row) };
    if (landShot(game, shots.lastMove(row), shot)) shots.remove(row);
  }
}

export function landBullets(game: Invaders): void {
  const { bullets } = game;
  const exposed = game.cannons.filter((cannon) => canBeHurt(game, cannon));
  const struck: Cannon[] = [];

  for (let row = bullets.count - 1; row >= 0; row--) {
    const sweep = bullets.lastMove(row);
    const toFloor = (FLOOR - sweep.y) / sweep.dy;
    const toBunker = sweepBunkers(game.bunkers, sweep);
    const hit = firstHit(exposed, (cannon) => sweepBody(sweep, cannonBody(cannon)));
    const fraction = Math.min(toFloor, toBunker, hit?.fraction ?? MISS);
    if (fraction > 1) continue;

    const { bunkerDamage } = bullets.kindOf(row);
    if (fraction === toFloor) emit(game, "bullet-burst", along(sweep, fraction), { amount: bunkerDamage });
    else if (fraction === toBunker) strikeBunkers(game, along(sweep, fraction), bunkerDamage);
    else if (hit) struck.push(hit.item);
    bullets.remove(row);
  }
  // After the loop, as a lost life empties the pool.
  for (const cannon of struck) hurtCannon(game, cannon);
}

/** Returns true if that was the end of the shot. A piercing one flies on through aliens and bullets. */
function landShot(game: Invaders, sweep: Sweep, shot: Shot): boolean {
  const { kind } = shot;
  const { ufo, mothership } = game;
  const toRoof = (ROOF - sweep.y) / sweep.dy;
  const toBunker = kind.isUnstoppable || game.bonus ? MISS : sweepBunkers(game.bunkers, sweep);
  const toUfo = ufo ? sweepBody(sweep, ufoBody(ufo)) : MISS;
  const part = mothership && firstPartOn(sweep, mothership);
  const alien = firstHit(game.aliens, (body) => sweepBody(sweep, body));
  const bullet = firstBulletOn(sweep, game.bullets);

  const fraction = Math.min(
    toRoof,
    toBunker,
    toUfo,
    part?.fraction ?? MISS,
    alien?.fraction ?? MISS,
    bullet?.fraction ?? MISS,
  );
  if (fraction > 1) return false;

  const at = along(sweep, fraction);
  if (fraction === toRoof) burstOnRoof(game, at, shot);
  else if (fraction === toBunker) burstOnBunker(game, at, kind);
  else if (mothership && fraction === part?.fraction) hitPart(game, mothership, part.item, at, shot);
  else if (ufo && fraction === toUfo) killUfo(game, ufo, shot);
  else if (fraction === alien?.fraction) return strikeAlien(game, alien.item, at, shot);
  else {
    if (bullet) shootDown(game, bullet.item, at);
    return !kind.pierces && !kind.isUnstoppable;
  }
  return true;
}

/** Returns true if that was the end of the shot. */
function strikeAlien(game: Invaders, alien: Alien, at: Circle, shot: Shot): boolean {
  const { kind, cannon } = shot;
  if (kind === SHOTS.nova) blast(game, alien, cannon);
  else if (!kind.isUnstoppable && isCovered(game, alien)) emit(game, "deflected", at);
  else if (!kind.isUnstoppable && isMirrorShut(alien, game.block.age)) reflect(game, at, kind);
  else {
    hitAlien(game, alien, kind.strength, cannon);
    if (!alien.isRevived) chainHit(game, shot);
    return !kind.pierces;
  }
  return true;
}

/** The item is the bullet's row. */
function firstBulletOn(sweep: Sweep, bullets: Bullets): Hit<number> | null {
  let first: Hit<number> | null = null;
  for (let row = 0; row < bullets.count; row++) {
    const fraction = sweepPair(sweep, bullets.lastMove(row));
    if (fraction < (first?.fraction ?? MISS)) first = { item: row, fraction };
  }
  return first;
}

function shootDown(game: Invaders, row: number, at: Circle): void {
  game.bullets.remove(row);
  emit(game, "clash", at);
}

function burstOnBunker(game: Invaders, at: Circle, kind: ShotKind): void {
  strikeBunkers(game, at, kind.bunkerDamage);
  if (kind !== SHOTS.bolt) return;

  // A mothership drifts behind the bunkers, and shooting a way through to it is fair play.
  if (game.mothership) discountShot(game);
  else game.report.misses++;
}

function discountShot({ report }: Invaders): void {
  report.shots = Math.max(0, report.shots - 1);
}

function burstOnRoof(game: Invaders, at: Circle, { kind, cannon }: Shot): void {
  // A weapon's shots reach the roof however well they were aimed.
  if (kind !== SHOTS.bolt) return;
  // With nothing to hit it is no miss, and no shot either.
  if (game.rules.hasChains && !hasTargets(game)) {
    discountShot(game);
    return;
  }

  game.record.streak = 0;
  game.report.misses++;
  chainMiss(game, cannon);
  game.score += game.rules.roofPoints;
  emit(game, "shot-burst", at, { points: game.rules.roofPoints });
}
