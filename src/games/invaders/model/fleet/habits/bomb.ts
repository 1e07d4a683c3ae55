// A bomb that a blast has lit goes off a moment later.

import type { Cannon } from "../../defence/cannon";
import type { Invaders } from "../../state";
import { hitAlien } from "../kills";

export function burnFuses(game: Invaders): void {
  for (const bomb of game.aliens) {
    if (bomb.fuse && --bomb.fuse.ticks === 0) hitAlien(game, bomb, 1, game.cannons[bomb.fuse.seat] as Cannon);
  }
}
