// What happens when an alien or a mothership touches something.

import { type Body, placedCircles, touches } from "#engine/physics/collider";
import { eraseBunkers } from "../defence/bunkers";
import { cannonBody } from "../defence/cannon";
import { canBeHurt, hurtCannon, surrender } from "../defence/lives";
import { LANDING_LINE } from "../field";
import { coreBody, hullBody } from "../mothership/mothership";
import type { Invaders } from "../state";
import { type Alien, isAway } from "./aliens";
import { removeAlien } from "./kills";

/** The enemy erases the bunkers that it touches, rams the cannon, and lands. */
export function resolveContacts(game: Invaders): void {
  const ship = game.mothership;

  for (const alien of game.aliens) {
    if (alien.flight) continue;
    if (isAway(alien)) ram(game, alien);
    else crushAndLand(game, alien);
  }
  if (ship === null || ship.hull === 0) return;
  crushAndLand(game, hullBody(ship));
  crushAndLand(game, coreBody(ship));
}

/** A diver that dies by ramming was not shot, and pays nothing. */
function ram(game: Invaders, diver: Alien): void {
  eraseBunkers(game, diver);
  const struck = game.cannons.find((cannon) => canBeHurt(game, cannon) && touches(diver, cannonBody(cannon)));
  if (!struck) return;
  removeAlien(game, diver);
  hurtCannon(game, struck);
}

function crushAndLand(game: Invaders, body: Body): void {
  eraseBunkers(game, body);
  if (game.lives > 0 && hasLanded(body)) surrender(game);
}

function hasLanded(body: Body): boolean {
  return (
    body.y + body.shape.reach > LANDING_LINE &&
    placedCircles(body).some(({ y, radius }) => y + radius > LANDING_LINE)
  );
}
