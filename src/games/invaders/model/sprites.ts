import { blinkAlpha } from "#engine/model/hit-flash";
import type { Sprite, SpriteList } from "#engine/model/sprites";
import { atan2, QUARTER_TURN } from "#engine/physics/trig";
import { ORIGIN, type Vector } from "#engine/physics/vector";
import { BLUEPRINTS } from "./defence/bunker-layouts";
import { type Bunker, wearOf } from "./defence/bunkers";
import { CAPSULE_SHEETS, CAPSULE_SPEED, type Weapon } from "./defence/power-ups";
import { CANNON_ROW, MIDDLE, UFO_LANE } from "./field";
import { type Alien, alienSheet } from "./fleet/aliens";
import { MOTHERSHIPS } from "./mothership/designs";
import { coreBody, isEnraged, type Mothership, podBody } from "./mothership/mothership";
import type { Invaders } from "./state";

const RECOIL_TICKS = 5;
const TICKS_PER_FRAME = 7;
/** The tracks show their next frame after this many pixels. */
const TREAD_PITCH = 6;
/** A new alien unfolds from a line of light in this many ticks, after a delay that ripples outwards. */
const WARP_TICKS = 12;
const WARP_RIPPLE_SPEED = 9;

const BARRELS: Readonly<Record<Weapon, string>> = {
  rapid: "invaders/barrel-rapid",
  spread: "invaders/barrel-spread",
  lance: "invaders/barrel-lance",
};

export function spritesOf(game: Invaders): SpriteList {
  const { ufo, mothership, tick } = game;
  const frame = Math.floor(tick / TICKS_PER_FRAME);
  const sprites: Sprite[] = [];

  for (const bunker of game.bunkers) addBunker(sprites, bunker);
  if (mothership) sprites.push(...mothershipSprites(mothership, tick, frame));
  for (const alien of game.aliens) sprites.push(alienSprite(game, alien));
  addCannon(sprites, game, frame);
  for (const { kind, x, y } of game.capsules) {
    sprites.push({ sheet: CAPSULE_SHEETS[kind], layer: "pickups", x, y, vy: CAPSULE_SPEED, frame });
  }
  if (ufo)
    sprites.push({ sheet: "invaders/ufo", layer: "enemies", x: ufo.x, y: UFO_LANE, vx: ufo.vx, frame });
  return { camera: ORIGIN, sprites, bullets: [game.shots, game.bullets] };
}

function addBunker(sprites: Sprite[], { kind, x, y, strengths }: Bunker): void {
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
    });
  }
}

function alienSprite({ tick, block }: Invaders, alien: Alien): Sprite {
  const { x, y, vx, vy, dive } = alien;
  const flash = alien.flashTimer > 0;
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

  const warp = (tick - alien.bornAt - Math.abs(x - MIDDLE) / WARP_RIPPLE_SPEED) / WARP_TICKS;
  if (block.steps === 0 && warp < 1) {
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

function addCannon(sprites: Sprite[], { cannon, tick }: Invaders, frame: number): void {
  const { x, vx, weapon } = cannon;
  const add = (sheet: string, y: number, pose: number, alpha = 1): number =>
    sprites.push({ sheet, layer: "player", x, y, vx, frame: pose, alpha });
  if (cannon.wreckTimer > 0) {
    add("invaders/cannon-wreck", CANNON_ROW, frame);
    return;
  }

  const alpha = blinkAlpha(cannon.safeTimer);
  const recoil = cannon.firedAt !== null && tick - cannon.firedAt <= RECOIL_TICKS ? 2 : 0;
  add(weapon ? BARRELS[weapon.kind] : "invaders/barrel", CANNON_ROW - 6 + recoil, frame, alpha);
  add("invaders/cannon", CANNON_ROW + 3, x / TREAD_PITCH, alpha);
  if (cannon.hasShield) add("invaders/cannon-shield", CANNON_ROW - 3, frame);
}

function mothershipSprites(ship: Mothership, tick: number, frame: number): Sprite[] {
  const shudder = ship.hull === 0 ? (Math.floor(tick / 3) % 3) - 1 : 0;
  const part = (sheet: string, { x, y }: Vector, flashTimer: number): Sprite => {
    const flash = flashTimer > 0;
    return { sheet, layer: "enemies", x: x + shudder, y, vx: ship.vx, vy: ship.vy, frame, flash };
  };

  return [
    part(MOTHERSHIPS[ship.class].sheet, ship, 0),
    part(eyeOf(ship), coreBody(ship), ship.flashTimer),
    ...ship.pods.map((pod) => part("invaders/pod", podBody(ship, pod), pod.flashTimer)),
  ];
}

function eyeOf(ship: Mothership): string {
  if (ship.pods.length > 0) return "invaders/core-shut";
  return isEnraged(ship) ? "invaders/core-enraged" : "invaders/core";
}
