// What the enemy does with its bodies, as against its fire.

import { type Body, placedCircles, touches } from "../../../../physics/collider";
import { eraseBunkers } from "../defence/bunkers";
import { cannonBody } from "../defence/cannon";
import { canBeHurt, hurtCannon, surrender } from "../defence/lives";
import { LANDING_LINE } from "../field";
import { coreBody, hullBody } from "../mothership/mothership";
import type { Invaders } from "../state";
import { alienBody, isAway, killAlien } from "./aliens";

/** The enemy erases the bunkers that it touches, rams the cannon, and lands. */
export function pressAssault(game: Invaders): void {
  const { mothership } = game;
  const ranks = game.aliens.filter((alien) => !isAway(alien)).map(alienBody);
  if (mothership && mothership.hull > 0) ranks.push(hullBody(mothership), coreBody(mothership));
  for (const body of ranks) eraseBunkers(game, body);

  for (const diver of game.aliens.filter(isAway)) {
    eraseBunkers(game, alienBody(diver));
    if (!canBeHurt(game) || !touches(alienBody(diver), cannonBody(game.cannon))) continue;
    killAlien(game, diver);
    hurtCannon(game);
  }

  if (game.lives > 0 && ranks.some(hasLanded)) surrender(game);
}

function hasLanded(body: Body): boolean {
  return (
    body.y + body.shape.reach > LANDING_LINE &&
    placedCircles(body).some(({ y, radius }) => y + radius > LANDING_LINE)
  );
}
