// What the enemy does with its bodies, as against its fire.

import { type Body, placedCircles, touches } from "#engine/physics/collider";
import { eraseBunkers } from "../defence/bunkers";
import { cannonBody } from "../defence/cannon";
import { canBeHurt, hurtCannon, surrender } from "../defence/lives";
import { LANDING_LINE } from "../field";
import { coreBody, hullBody } from "../mothership/mothership";
import type { Invaders } from "../state";
import { type Alien, isAway, killAlien } from "./aliens";

/** The enemy erases the bunkers that it touches, rams the cannon, and lands. */
export function pressAssault(game: Invaders): void {
  const ship = game.mothership;

  for (const alien of game.aliens) {
    if (isAway(alien)) ram(game, alien);
    else bearDown(game, alien);
  }
  if (ship === null || ship.hull === 0) return;
  bearDown(game, hullBody(ship));
  bearDown(game, coreBody(ship));
}

/** A diver that dies by ramming was not shot, and pays nothing. */
function ram(game: Invaders, diver: Alien): void {
  eraseBunkers(game, diver);
  if (!canBeHurt(game) || !touches(diver, cannonBody(game.cannon))) return;
  killAlien(game, diver, 0);
  hurtCannon(game);
}

function bearDown(game: Invaders, body: Body): void {
  eraseBunkers(game, body);
  if (game.lives > 0 && hasLanded(body)) surrender(game);
}

function hasLanded(body: Body): boolean {
  return (
    body.y + body.shape.reach > LANDING_LINE &&
    placedCircles(body).some(({ y, radius }) => y + radius > LANDING_LINE)
  );
}
