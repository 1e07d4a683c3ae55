// What a shot or a blast does to an alien.

import { FLASH_TICKS } from "#engine/model/hit-flash";
import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { isWithin } from "#engine/physics/collider";
import type { Vector } from "#engine/physics/vector";
import { type Cannon, cannonBody } from "../defence/cannon";
import { dropCapsule } from "../defence/power-ups";
import { shakeGuard } from "../mothership/guards";
import { chainKill } from "../scoring/chain";
import { noteTakings, pay } from "../scoring/points";
import type { Invaders } from "../state";
import { type Alien, alienSheet, isAway } from "./aliens";
import { split } from "./habits/splitter";
import { SPECIES } from "./species";

/** Multiplies the points of an alien that is diving or flying in. */
export const FLYING_BONUS = 2;
/** With no multiplier to tell of a streak, it gets a sound after every so many kills. */
export const STREAK_MILESTONE = 5;
const LAST_KILL_HIT_STOP: number = seconds(0.1);

/** In pixels: it reaches the eight places round its own. */
const BLAST_RADIUS = 42;
const BLAST_STRENGTH = 2;
const FUSE_TICKS: number = seconds(0.15);

export function hitAlien(game: Invaders, alien: Alien, strength: number, cannon: Cannon): void {
  if (strength < alien.health) {
    emit(game, "armour-lost", alien, { sheet: alienSheet(alien) });
    alien.health -= strength;
    alien.flashTimer = FLASH_TICKS;
    return;
  }

  if (alien.species === "splitter" && strength === 1) split(game, alien);
  const points = pay(game, cannon, pointsFor(alien));
  noteTakings(game, cannon, alien, points);
  removeAlien(game, alien, points);
  if (!alien.isRevived) credit(game, alien, cannon);
  if (alien.species === "bomb") blast(game, alien, cannon);
}

/** `points` have been paid already. */
export function removeAlien(game: Invaders, alien: Alien, points = 0): void {
  game.aliens = game.aliens.filter((other) => other !== alien);

  const sheet = alienSheet(alien);
  emit(game, "alien-killed", alien, { points, sheet, text: alien.species, amount: game.block.steps });
  if (alien.carriesPowerUp) dropCapsule(game, alien);
  if (game.aliens.length > 0 || game.mothership) return;

  game.hitStop = LAST_KILL_HIT_STOP;
  emit(game, "last-alien-killed", alien);
}

function pointsFor(alien: Alien): number {
  return alien.isRevived ? 0 : SPECIES[alien.species].points * (isAway(alien) ? FLYING_BONUS : 1);
}

function credit(game: Invaders, alien: Alien, cannon: Cannon): void {
  const { record, bonus } = game;
  if (bonus) bonus.hits++;
  else {
    record.kills++;
    record.bestStreak = Math.max(record.bestStreak, ++record.streak);
  }

  if (game.rules.hasChains) chainKill(game, cannon, alien);
  else if (record.streak % STREAK_MILESTONE === 0)
    emit(game, "streak-grew", cannonBody(cannon), { amount: record.streak });
  if (alien.dive && isAway(alien)) emit(game, "diver-downed", alien, { text: alien.species });
}

/** A bomb takes its neighbours with it, through any armour, shield or mirror, and lights the bombs among them. */
export function blast(game: Invaders, at: Vector, cannon: Cannon): void {
  emit(game, "blast", at, { amount: BLAST_RADIUS });
  shakeGuard(game, at);

  for (const alien of game.aliens.filter((near) => isWithin(near, at, BLAST_RADIUS))) {
    if (alien.species === "bomb") alien.fuse ??= { seat: cannon.seat, ticks: FUSE_TICKS };
    else hitAlien(game, alien, BLAST_STRENGTH, cannon);
  }
}
