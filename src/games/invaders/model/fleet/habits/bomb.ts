// A bomb takes its neighbours with it, through any armour, shield or mirror, and lights the bombs among them.

import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { isWithin } from "#engine/physics/collider";
import type { Vector } from "#engine/physics/vector";
import type { Cannon } from "../../defence/cannon";
import { shakeGuard } from "../../mothership/guards";
import type { Invaders } from "../../state";
import { hitAlien } from "../kills";

/** In pixels: it reaches the eight places round its own. */
const BLAST_RADIUS = 42;
const BLAST_STRENGTH = 2;
const FUSE_TICKS: number = seconds(0.15);

export function blast(game: Invaders, at: Vector, cannon: Cannon): void {
  emit(game, "blast", at, { amount: BLAST_RADIUS });
  shakeGuard(game, at);

  for (const alien of game.aliens.filter((near) => isWithin(near, at, BLAST_RADIUS))) {
    if (alien.species === "bomb") alien.fuse ??= { seat: cannon.seat, ticks: FUSE_TICKS };
    else hitAlien(game, alien, BLAST_STRENGTH, cannon);
  }
}

export function burnFuses(game: Invaders): void {
  for (const bomb of game.aliens) {
    if (bomb.fuse && --bomb.fuse.ticks === 0) hitAlien(game, bomb, 1, game.cannons[bomb.fuse.seat] as Cannon);
  }
}
