import { STAGE_WIDTH, seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { along, type Sweep, sweepBody } from "#engine/physics/collider";
import { angleTo } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import { strikeBunkers, sweepBunkers } from "../defence/bunkers";
import { cannonBody, isWorking, withinWalls } from "../defence/cannon";
import { hurtCannon } from "../defence/lives";
import { CANNON_ROW, FLOOR, ROOF } from "../field";
import { BULLETS, bulletSpeed } from "../projectiles";
import type { Invaders } from "../state";
import type { Formation } from "../wave";
import { MOTHERSHIPS } from "./designs";
import { letOut } from "./guards";
import { breakOffAttack, CHARGE_TICKS, coreBody, type Mothership, podBody } from "./mothership";

export type AttackName = "volley" | "curtain" | "beam" | "brood" | "hail" | "jaws";

interface Attack {
  readonly ticks: number;
  /** `act` is called on the attack's first tick, and then this often. */
  readonly every: number;
  act(game: Invaders, ship: Mothership, beat: number): void;
}

export const BEAM_RADIUS = 7;

/** In pixels, where they reach the cannon's row. */
const FAN_SPACING = 62;
const CURTAIN_SPACING = 80;
const BEAM_BITE_TICKS = 6;
const BEAM_BUNKER_DAMAGE = 900;
const BROOD: Formation = [["diver", null, "diver", null, "diver"]];
/** How far to each side of a cannon hail falls, in pixels. */
const HAIL_SCATTER = 110;
/** The jaws start this far to each side of the ship, and close by a step with each beat. */
const JAWS = { gape: 330, step: 46 } as const;

const ATTACKS: Readonly<Record<AttackName, Attack>> = {
  volley: { ticks: seconds(2.4), every: seconds(0.4), act: volley },
  curtain: { ticks: seconds(2.7), every: seconds(0.9), act: curtain },
  beam: { ticks: seconds(1.8), every: 1, act: beam },
  brood: { ticks: seconds(2), every: seconds(2), act: brood },
  hail: { ticks: seconds(2.7), every: seconds(0.3), act: hail },
  jaws: { ticks: seconds(2.1), every: seconds(0.3), act: jaws },
};

function attackOf({ class: shipClass, turn }: Mothership): AttackName {
  const { attacks } = MOTHERSHIPS[shipClass];
  return attacks[turn % attacks.length] as AttackName;
}

export function isCharging({ attackAge }: Mothership): boolean {
  return attackAge < 0 && attackAge >= -CHARGE_TICKS;
}

/** From the beam's warning to its end. */
export function isBeaming(ship: Mothership): boolean {
  return attackOf(ship) === "beam" && ship.attackAge >= -CHARGE_TICKS;
}

/** Where the present attack comes from. */
export function gunsOf(ship: Mothership): Vector[] {
  const usesPods = attackOf(ship) === "volley" && ship.pods.length > 0;
  return usesPods ? ship.pods.map((pod) => podBody(ship, pod)) : [coreBody(ship)];
}

export function runAttack(game: Invaders, ship: Mothership): void {
  const name = attackOf(ship);
  const { ticks, every, act } = ATTACKS[name];
  const age = ++ship.attackAge;

  if (age === -CHARGE_TICKS) emit(game, "mothership-charged", coreBody(ship), { text: name });
  else if (age === ticks) {
    ship.turn++;
    breakOffAttack(ship);
  } else if (age >= 0 && age % every === 0) act(game, ship, age / every);
}

/** The pods take turns to fire at the cannon. With none left, the core fires fans. */
function volley(game: Invaders, ship: Mothership, beat: number): void {
  const guns = gunsOf(ship);
  const x = victimOf(game, beat);
  const targets = ship.pods.length > 0 ? [x] : [x - FAN_SPACING, x, x + FAN_SPACING];
  firePlasma(game, guns[beat % guns.length] as Vector, targets);
}

/** Rows across the whole field, each aimed at the gaps of the last. */
function curtain(game: Invaders, ship: Mothership, beat: number): void {
  const first = (beat % 2 === 0 ? 0.25 : 0.75) * CURTAIN_SPACING;
  const targets = Array.from(
    { length: STAGE_WIDTH / CURTAIN_SPACING },
    (_, n) => first + n * CURTAIN_SPACING,
  );
  firePlasma(game, coreBody(ship), targets);
}

/** Straight down, to the first bunker, which it eats through, or to the floor. */
function beam(game: Invaders, ship: Mothership, beat: number): void {
  const { x, y } = coreBody(ship);
  const ray: Sweep = { x, y, dx: 0, dy: FLOOR - y, radius: BEAM_RADIUS };
  const reach = Math.min(1, sweepBunkers(game.bunkers, ray));
  const end = along(ray, reach);
  ship.beamEnd = end.y;

  if (beat % BEAM_BITE_TICKS === 0) {
    emit(game, "beam-burned", end);
    if (reach < 1) strikeBunkers(game, end, BEAM_BUNKER_DAMAGE);
  }
  for (const cannon of game.cannons) if (sweepBody(ray, cannonBody(cannon)) < reach) hurtCannon(game, cannon);
}

/** A new flight of divers, or a curtain if the last flight still lives. */
function brood(game: Invaders, ship: Mothership, beat: number): void {
  if (game.aliens.length > 0) curtain(game, ship, beat);
  else letOut(game, ship, BROOD);
}

/** Shards fall straight from the roof, all round a cannon. */
function hail(game: Invaders, _ship: Mothership, beat: number): void {
  const x = withinWalls(victimOf(game, beat) + game.random.between(-HAIL_SCATTER, HAIL_SCATTER));
  game.bullets.fire(BULLETS.shard, x, ROOF, 0, bulletSpeed(game, "shard"));
  emit(game, "shard-fell", { x, y: ROOF });
}

/** Two streams close in from the sides, and leave room only right under the ship. */
function jaws(game: Invaders, ship: Mothership, beat: number): void {
  const gap = JAWS.gape - beat * JAWS.step;
  firePlasma(game, coreBody(ship), [ship.x - gap, ship.x + gap]);
}

/** Where the cannon stands whose turn it is to be fired at. */
function victimOf({ cannons }: Invaders, beat: number): number {
  const working = cannons.filter(isWorking);
  return (working[beat % working.length] ?? cannons[0]).x;
}

function firePlasma(game: Invaders, gun: Vector, targets: readonly number[]): void {
  for (const x of targets) {
    game.bullets.launch(BULLETS.plasma, gun, angleTo(gun, { x, y: CANNON_ROW }), bulletSpeed(game, "plasma"));
  }
  emit(game, "plasma-fired", gun);
}
