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
import { cannonBody } from "./defence/cannon";
import { canBeHurt, hurtCannon } from "./defence/lives";
import { FLOOR, ROOF } from "./field";
import { hitAlien } from "./fleet/aliens";
import { killUfo, ufoBody } from "./fleet/ufo";
import { firstPartOn, hitPart } from "./mothership/damage";
import { type Bullets, SHOTS, type ShotKind } from "./projectiles";
import type { Invaders } from "./state";

const ROOF_POINTS = 1;

export function fadeFlashes({ aliens, mothership }: Invaders): void {
  const targets = mothership ? [...aliens, mothership, ...mothership.pods] : aliens;
  for (const target of targets) if (target.flashTimer > 0) target.flashTimer--;
}

export function landShots(game: Invaders): void {
  const { shots } = game;
  for (let row = shots.count - 1; row >= 0; row--) {
    if (landShot(game, shots.lastMove(row), shots.kindOf(row))) shots.remove(row);
  }
}

export function landBullets(game: Invaders): void {
  const { bullets } = game;
  const cannon = canBeHurt(game) ? cannonBody(game.cannon) : null;
  let isCannonHit = false;

  for (let row = bullets.count - 1; row >= 0; row--) {
    const sweep = bullets.lastMove(row);
    const toFloor = (FLOOR - sweep.y) / sweep.dy;
    const toBunker = sweepBunkers(game.bunkers, sweep);
    const fraction = Math.min(toFloor, toBunker, cannon ? sweepBody(sweep, cannon) : MISS);
    if (fraction > 1) continue;

    const { bunkerDamage } = bullets.kindOf(row);
    if (fraction === toFloor) emit(game, "bullet-burst", along(sweep, fraction), { amount: bunkerDamage });
    else if (fraction === toBunker) strikeBunkers(game, along(sweep, fraction), bunkerDamage);
    else isCannonHit = true;
    bullets.remove(row);
  }
  // After the loop, as a lost life empties the pool.
  if (isCannonHit) hurtCannon(game);
}

/** Removes the enemy's bullets once the last enemy is dead. */
export function burstAllBullets(game: Invaders): void {
  const { bullets } = game;
  for (let row = 0; row < bullets.count; row++) emit(game, "clash", bullets.circleOf(row));
  bullets.clear();
}

/** Returns true if that was the end of the shot. A piercing one flies on through aliens and bullets. */
function landShot(game: Invaders, sweep: Sweep, kind: ShotKind): boolean {
  const { ufo, mothership } = game;
  const toRoof = (ROOF - sweep.y) / sweep.dy;
  const toBunker = sweepBunkers(game.bunkers, sweep);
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
  if (fraction === toRoof) burstOnRoof(game, at, kind);
  else if (fraction === toBunker) burstOnBunker(game, at, kind);
  else if (mothership && fraction === part?.fraction) hitPart(game, mothership, part.item, at, kind.strength);
  else if (ufo && fraction === toUfo) killUfo(game, ufo);
  else {
    if (fraction === alien?.fraction) hitAlien(game, alien.item, kind.strength);
    else if (bullet) shootDown(game, bullet.item, at);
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
  if (kind === SHOTS.bolt) game.report.misses++;
  strikeBunkers(game, at, kind.bunkerDamage);
}

function burstOnRoof(game: Invaders, at: Circle, kind: ShotKind): void {
  // A lance and a spread's sparks reach the roof however well they were aimed.
  if (kind === SHOTS.bolt) {
    game.record.streak = 0;
    game.report.misses++;
  }
  game.score += ROOF_POINTS;
  emit(game, "shot-burst", at, { points: ROOF_POINTS });
}
