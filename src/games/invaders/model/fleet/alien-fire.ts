import { leastBy } from "#engine/model/least-by";
import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { isOver, isStanding } from "../defence/bunkers";
import { type Cannon, withinWalls } from "../defence/cannon";
import { CANNON_ROW, COLUMN_WIDTH } from "../field";
import { BULLETS, type BulletName, bulletSpeed, rowsOf } from "../projectiles";
import type { Invaders } from "../state";
import { type Alien, isAway } from "./aliens";

const AIMING_TICKS = 10;
const FIRING_TICKS: number = seconds(0.25);
/** How far to either side a column counts as being over a spot, in pixels. */
const COLUMN_RANGE: number = COLUMN_WIDTH / 2;
const MUZZLE_DROP = 8;
const ANY_KIND: readonly BulletName[] = ["slower", "faster", "powerful"];

/** What the aliens know of a cannon. */
export interface TeamAim {
  x: number;
  /** In pixels a tick, between the last two looks. */
  speed: number;
}

interface FireOrder {
  readonly gunner: Alien;
  readonly bullet: BulletName;
}

export function fireAsTeam(game: Invaders): void {
  if (game.tick % AIMING_TICKS === 0) {
    for (const { teamAim, x } of game.cannons) {
      teamAim.speed = (x - teamAim.x) / AIMING_TICKS;
      teamAim.x = x;
    }
  }

  // What a mothership lets out leaves the firing to it.
  if (game.truce > 0 || game.mothership) return;
  // Two cannons clear a wave in half the time, so each is fired at twice as often.
  if (game.tick % Math.ceil(FIRING_TICKS / game.cannons.length) !== 0) return;
  for (const cannon of game.cannons) if (cannon.fall === null) fireAt(game, cannon);
}

function fireAt(game: Invaders, cannon: Cannon): void {
  const { bullets, rules, cannons } = game;
  const inFlight = rowsOf(bullets).filter((row) => bullets.kindOf(row).isLimited).length;
  if (inFlight >= rules.bulletsInFlight * cannons.length * cannons.length) return;
  const gunners = bottomAliens(game.aliens);
  if (gunners.length === 0 || !game.random.chance(rules.fireChance)) return;

  const tactic = cannon.teamAim.speed === 0 ? strikeFromAbove : cutOff;
  fire(
    game,
    tactic(game, gunners, cannon) ?? shellBunker(game, gunners) ?? fireFromNearest(game, gunners, cannon),
  );
}

/** The lowest alien of each column, of those in the formation. */
export function bottomAliens(aliens: readonly Alien[]): Alien[] {
  // Aliens are listed from the top row down, so each column's last entry stays.
  const byColumn = new Map(aliens.filter((alien) => !isAway(alien)).map((alien) => [alien.slot.x, alien]));
  return [...byColumn.values()];
}

function strikeFromAbove(game: Invaders, gunners: readonly Alien[], cannon: Cannon): FireOrder | null {
  const order = fireFromNearest(game, gunners, cannon);
  return Math.abs(order.gunner.x - cannon.x) <= COLUMN_RANGE ? order : null;
}

function cutOff(game: Invaders, gunners: readonly Alien[], cannon: Cannon): FireOrder | null {
  const missOf = ({ x, y }: Alien): number => {
    const flightTicks = (CANNON_ROW - y - MUZZLE_DROP) / bulletSpeed(game, "faster");
    return Math.abs(x - withinWalls(cannon.x + cannon.teamAim.speed * flightTicks));
  };

  const gunner = leastBy(gunners, missOf);
  return missOf(gunner) <= COLUMN_RANGE ? { gunner, bullet: "faster" } : null;
}

function shellBunker(game: Invaders, gunners: readonly Alien[]): FireOrder | null {
  const batteries = game.bunkers
    .filter(isStanding)
    .map((bunker) => gunners.filter((gunner) => isOver(gunner, bunker)))
    .filter((battery) => battery.length > 0);

  if (batteries.length === 0) return null;
  return { gunner: game.random.pick(game.random.pick(batteries)), bullet: "powerful" };
}

function fireFromNearest(game: Invaders, gunners: readonly Alien[], cannon: Cannon): FireOrder {
  return {
    gunner: leastBy(gunners, ({ x }) => Math.abs(x - cannon.x)),
    bullet: game.random.pick(ANY_KIND),
  };
}

function fire(game: Invaders, { gunner, bullet }: FireOrder): void {
  const muzzle = { x: gunner.x, y: gunner.y + MUZZLE_DROP };
  game.bullets.fire(BULLETS[bullet], muzzle.x, muzzle.y, 0, bulletSpeed(game, bullet));
  emit(game, "bullet-fired", muzzle, { text: bullet });
}
