// What each shot and bullet meets first on its way, and what comes of it.

import { along, type Body, type Circle, type Sweep, sweepBody, sweepPair } from "../../../physics/collider";
import { leastBy } from "../../least-by";
import { emit } from "../../world";
import { strikeBunkers, sweepBunkers } from "./defence/bunkers";
import { cannonBody } from "./defence/cannon";
import { canBeHurt, hurtCannon } from "./defence/lives";
import { FLOOR, ROOF } from "./field";
import { alienBody, hitAlien } from "./fleet/aliens";
import { killUfo, ufoBody } from "./fleet/ufo";
import { CORE_WEAKNESS, coreBody, hitHull, hitPod, hullBody, podBody } from "./mothership/mothership";
import { SHOTS, type ShotKind } from "./projectiles";
import type { Invaders } from "./state";

const ROOF_POINTS = 1;

/** Something in a projectile's way, met after this share of the tick's move. Above 1, it is not met. */
interface Contact {
  readonly share: number;
  /** A piercing shot flies on through it. */
  readonly isSoft?: boolean;
  strike(at: Circle): void;
}

export function landShots(game: Invaders): void {
  const { shots } = game;
  for (let row = shots.count - 1; row >= 0; row--) {
    const sweep = shots.lastMove(row);
    const kind = shots.kindOf(row);
    const contact = strikeFirst(sweep, shotContacts(game, sweep, kind));
    if (contact && !(contact.isSoft && kind.pierces)) shots.remove(row);
  }
}

export function landBullets(game: Invaders): void {
  const { bullets } = game;
  let isCannonHit = false;

  for (let row = bullets.count - 1; row >= 0; row--) {
    const sweep = bullets.lastMove(row);
    const { bunkerDamage } = bullets.kindOf(row);
    const burst = (at: Circle): void => emit(game, "bullet-burst", at, { amount: bunkerDamage });
    const contacts: Contact[] = [
      { share: (FLOOR - sweep.y) / sweep.dy, strike: burst },
      bunkerContact(game, sweep, bunkerDamage),
    ];
    if (canBeHurt(game)) {
      contacts.push(contactWith(sweep, cannonBody(game.cannon), () => (isCannonHit = true)));
    }
    if (strikeFirst(sweep, contacts)) bullets.remove(row);
  }

  // After the loop, as a lost life empties the pool.
  if (isCannonHit) hurtCannon(game);
}

/** When there is nobody left to fight, what they fired does no more harm. */
export function burstAllBullets(game: Invaders): void {
  const { bullets } = game;
  for (let row = 0; row < bullets.count; row++) emit(game, "clash", bullets.circleOf(row));
  bullets.clear();
}

function strikeFirst(sweep: Sweep, contacts: readonly Contact[]): Contact | null {
  const first = leastBy(contacts, ({ share }) => share);
  if (first.share > 1) return null;

  first.strike(along(sweep, first.share));
  return first;
}

function shotContacts(game: Invaders, sweep: Sweep, kind: ShotKind): Contact[] {
  const { strength, bunkerDamage } = kind;
  const { ufo, bullets } = game;
  const contacts: Contact[] = [
    { share: (ROOF - sweep.y) / sweep.dy, strike: (at: Circle): void => burstOnRoof(game, at, kind) },
    bunkerContact(game, sweep, bunkerDamage),
    ...mothershipContacts(game, sweep, strength),
  ];

  if (ufo) contacts.push(contactWith(sweep, ufoBody(ufo), () => killUfo(game, ufo)));
  for (const alien of game.aliens) {
    contacts.push({
      ...contactWith(sweep, alienBody(alien), () => hitAlien(game, alien, strength)),
      isSoft: true,
    });
  }
  for (let row = 0; row < bullets.count; row++) {
    const strike = (at: Circle): void => {
      bullets.remove(row);
      emit(game, "clash", at);
    };
    contacts.push({ share: sweepPair(sweep, bullets.lastMove(row)), isSoft: true, strike });
  }
  return contacts;
}

function mothershipContacts(game: Invaders, sweep: Sweep, strength: number): Contact[] {
  const ship = game.mothership;
  if (ship === null || ship.hull === 0) return [];

  return [
    ...ship.pods.map((pod) =>
      contactWith(sweep, podBody(ship, pod), () => hitPod(game, ship, pod, strength)),
    ),
    contactWith(sweep, coreBody(ship), (at) => hitHull(game, ship, at, strength * CORE_WEAKNESS)),
    contactWith(sweep, hullBody(ship), (at) => hitHull(game, ship, at, strength)),
  ];
}

function contactWith(sweep: Sweep, body: Body, strike: Contact["strike"]): Contact {
  return { share: sweepBody(sweep, body), strike };
}

function bunkerContact(game: Invaders, sweep: Sweep, damage: number): Contact {
  return {
    share: sweepBunkers(game.bunkers, sweep),
    strike: (at: Circle): void => strikeBunkers(game, at, damage),
  };
}

function burstOnRoof(game: Invaders, at: Circle, kind: ShotKind): void {
  // A lance and a spread's sparks reach the roof however well they were aimed.
  if (kind === SHOTS.bolt) game.record.streak = 0;
  game.score += ROOF_POINTS;
  emit(game, "shot-burst", at, { points: ROOF_POINTS });
}
