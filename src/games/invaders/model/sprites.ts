import { blinkAlpha } from "#engine/model/hit-flash";
import type { Sprite, SpriteList } from "#engine/model/sprites";
import { isOffBeat } from "#engine/model/units";
import { atan2, QUARTER_TURN } from "#engine/physics/trig";
import { ORIGIN, type Vector } from "#engine/physics/vector";
import { BLUEPRINTS } from "./defence/bunker-layouts";
import { type Bunker, wearOf } from "./defence/bunkers";
import { type Cannon, isWorking } from "./defence/cannon";
import { CAPSULE_SHEETS, CAPSULE_SPEED } from "./defence/power-ups";
import { type GunName, gunOf } from "./defence/weapons";
import { CANNON_ROW, MIDDLE, UFO_LANE } from "./field";
import { type Alien, alienSheet } from "./fleet/aliens";
import { isMirrorShut } from "./fleet/habits/mirror";
import { ufoSheet } from "./fleet/ufo";
import { MOTHERSHIPS } from "./mothership/designs";
import { mirrorsOf, shieldOf } from "./mothership/guards";
import { coreBody, isEnraged, type Mothership, podBody } from "./mothership/mothership";
import type { Invaders } from "./state";

const RECOIL_TICKS = 5;
const TICKS_PER_FRAME = 7;
/** The tracks show their next frame after this many pixels. */
const TREAD_PITCH = 6;
/** A new alien unfolds from a line of light in this many ticks, after a delay that ripples outwards. */
const WARP_TICKS = 12;
const WARP_RIPPLE_SPEED = 9;

/** A mirror's glass flickers for this long before it shuts. */
const GLASS_WARNING_TICKS = 30;

/** By seat. */
const HULLS: readonly [string, string] = ["invaders/cannon", "invaders/cannon-amber"];

const BARRELS: Readonly<Record<GunName, string>> = {
  plain: "invaders/barrel",
  seeker: "invaders/barrel-seeker",
  overdrive: "invaders/barrel-overdrive",
  rapid: "invaders/barrel-rapid",
  spread: "invaders/barrel-spread",
  lance: "invaders/barrel-lance",
};

export function spritesOf(game: Invaders): SpriteList {
  const { ufo, mothership, tick } = game;
  const frame = Math.floor(tick / TICKS_PER_FRAME);
  const sprites: Sprite[] = [];

  for (const bunker of game.bunkers) addBunker(sprites, bunker, bunkerAlpha(game));
  if (mothership) sprites.push(...mothershipSprites(game, mothership, frame));
  for (const alien of game.aliens) sprites.push(alienSprite(game, alien));
  for (const alien of game.aliens) if (alien.species === "mirror") addGlass(sprites, game, alien, frame);
  for (const cannon of game.cannons) addCannon(sprites, game, cannon, frame);
  for (const { kind, x, y } of game.capsules) {
    sprites.push({ sheet: CAPSULE_SHEETS[kind], layer: "pickups", x, y, vy: CAPSULE_SPEED, frame });
  }
  if (ufo) sprites.push({ sheet: ufoSheet(ufo), layer: "enemies", x: ufo.x, y: UFO_LANE, vx: ufo.vx, frame });
  return { camera: ORIGIN, sprites, bullets: [game.shots, game.bullets] };
}

/** Shots pass through the bunkers in a bonus round, and the ending has no use for them. */
export function bunkerAlpha({ bonus, finaleAge }: Invaders): number {
  if (finaleAge > 0) return 0;
  return bonus ? 0.2 : 1;
}

function addBunker(sprites: Sprite[], { kind, x, y, strengths }: Bunker, alpha: number): void {
  const { pieces } = BLUEPRINTS[kind];
  for (const [index, piece] of pieces.entries()) {
    const strength = strengths[index] as number;
    if (strength === 0) continue;
    sprites.push({
      sheet: piece.sheet,
      layer: "terrain",
      x: x + piece.x,
      y: y + piece.y,
      frame: wearOf(strength, piece),
      alpha,
    });
  }
}

function alienSprite({ tick, block }: Invaders, alien: Alien): Sprite {
  const { x, y, vx, vy, dive, flight, isRevived } = alien;
  const flash = alien.flashTimer > 0 || alien.fuse !== null;
  const sprite: Sprite = {
    sheet: alienSheet(alien),
    layer: "enemies",
    x,
    y,
    vx,
    vy,
    frame: block.steps,
    flash,
  };

  if (flight) return { ...sprite, frame: Math.floor(flight.age / 6) };

  const delay = isRevived ? 0 : Math.abs(x - MIDDLE) / WARP_RIPPLE_SPEED;
  const warp = (tick - alien.bornAt - delay) / WARP_TICKS;
  if ((block.steps === 0 || isRevived) && warp < 1 && alien.species !== "mite") {
    return {
      ...sprite,
      flash: true,
      alpha: Math.max(0, warp * 3),
      scaleX: Math.max(0.1, warp),
      scaleY: 2 - warp,
    };
  }

  if (dive === null) return sprite;
  const frame = Math.floor(dive.age / 4);
  if (dive.phase === "warning") return { ...sprite, frame, x: x + (frame % 2 === 0 ? -1 : 1) };
  if (dive.phase === "climb" || dive.age === 0) return { ...sprite, frame };
  return { ...sprite, frame, rotation: atan2(vy, vx) - QUARTER_TURN };
}

function addGlass(sprites: Sprite[], { block }: Invaders, mirror: Alien, frame: number): void {
  const { x, y, vx, vy } = mirror;
  const isShut = isMirrorShut(mirror, block.age);
  const isShutting = isMirrorShut(mirror, block.age + GLASS_WARNING_TICKS) && isOffBeat(block.age, 5);
  if (block.steps > 0 && (isShut || isShutting))
    sprites.push({
      sheet: "invaders/glass",
      layer: "enemies",
      x,
      y: y + 1,
      vx,
      vy,
      frame,
      alpha: isShut ? 0.82 : 0.4,
    });
}

function addCannon(sprites: Sprite[], game: Invaders, cannon: Cannon, frame: number): void {
  const { x, vx, seat, firedAt } = cannon;
  const add = (sheet: string, y: number, pose: number, alpha = 1): number =>
    sprites.push({ sheet, layer: "player", x, y, vx, frame: pose, alpha });
  if (!isWorking(cannon)) {
    add("invaders/cannon-wreck", CANNON_ROW, frame);
    return;
  }

  const alpha = blinkAlpha(cannon.safeTimer);
  const recoil = firedAt !== null && game.tick - firedAt <= RECOIL_TICKS ? 2 : 0;
  add(BARRELS[gunOf(game, cannon)], CANNON_ROW - 6 + recoil, frame, alpha);
  add(HULLS[seat], CANNON_ROW + 3, x / TREAD_PITCH, alpha);
  if (cannon.hasShield) add("invaders/cannon-shield", CANNON_ROW - 3, frame);
}

function mothershipSprites(game: Invaders, ship: Mothership, frame: number): Sprite[] {
  const shudder = ship.hull === 0 ? (Math.floor(game.tick / 3) % 3) - 1 : 0;
  const part = (sheet: string, { x, y }: Vector, flashTimer: number): Sprite => {
    const flash = flashTimer > 0;
    return { sheet, layer: "enemies", x: x + shudder, y, vx: ship.vx, vy: ship.vy, frame, flash };
  };

  return [
    part(MOTHERSHIPS[ship.class].sheet, ship, 0),
    part(eyeOf(game, ship), coreBody(ship), ship.flashTimer),
    ...ship.pods.map((pod) => part("invaders/pod", podBody(ship, pod), pod.flashTimer)),
    ...mirrorsOf(ship).map((mirror) => part("invaders/facet", mirror, 0)),
  ];
}

function eyeOf(game: Invaders, ship: Mothership): string {
  if (ship.hull > 0 && shieldOf(game, ship)) return "invaders/core-shut";
  return isEnraged(ship) ? "invaders/core-enraged" : "invaders/core";
}
