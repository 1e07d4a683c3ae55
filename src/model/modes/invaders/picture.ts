import { atan2, QUARTER_TURN } from "../../../physics/trig";
import { blinkAlpha, FLASH_TICKS } from "../../feedback";
import type { Picture, Sprite } from "../../picture";
import { BLUEPRINTS, type Bunker, wearOf } from "./defence/bunkers";
import { CAPSULE_SHEETS, CAPSULE_SPEED } from "./defence/power-ups";
import { CANNON_ROW, MIDDLE, UFO_LANE } from "./field";
import { type Alien, alienSheet } from "./fleet/aliens";
import { MOTHERSHIPS } from "./mothership/designs";
import { coreBody, type Mothership, podBody } from "./mothership/mothership";
import type { Invaders } from "./state";

const RECOIL_TICKS = 5;

const TICKS_PER_FRAME = 7;
/** The tracks show their next frame after this many pixels. */
const TREAD_PITCH = 6;
/** A new alien unfolds from a line of light in this many ticks, after a delay that ripples outwards. */
const WARP_TICKS = 12;
const WARP_RIPPLE_SPEED = 9;

export function pictureOf(game: Invaders): Picture {
  const { ufo, mothership, tick } = game;
  const frame = Math.floor(tick / TICKS_PER_FRAME);

  const sprites: Sprite[] = [
    ...game.bunkers.flatMap(bunkerSprites),
    ...(mothership ? mothershipSprites(mothership, tick, frame) : []),
    ...game.aliens.map((alien) => alienSprite(game, alien)),
    ...cannonSprites(game, frame),
  ];
  for (const { kind, x, y } of game.capsules) {
    sprites.push({ sheet: CAPSULE_SHEETS[kind], layer: "pickups", x, y, vy: CAPSULE_SPEED, frame });
  }
  if (ufo) sprites.push({ sheet: "invaders/ufo", layer: "enemies", ...ufo, y: UFO_LANE, frame });

  return { camera: { x: 0, y: 0 }, sprites, bullets: [game.shots, game.bullets] };
}

function isRecent(moment: number | null, tick: number, ticks: number): boolean {
  return moment !== null && tick - moment <= ticks;
}

function bunkerSprites(bunker: Bunker): Sprite[] {
  return BLUEPRINTS[bunker.kind].pieces.flatMap((piece, index): Sprite[] => {
    const strength = bunker.strengths[index] ?? 0;
    const place = { x: bunker.x + piece.x, y: bunker.y + piece.y };
    return strength > 0
      ? [{ sheet: piece.sheet, layer: "terrain", ...place, frame: wearOf(strength, piece) }]
      : [];
  });
}

function alienSprite({ tick, block }: Invaders, alien: Alien): Sprite {
  const { x, y, vx, vy, dive } = alien;
  const flash = isRecent(alien.hitAt, tick, FLASH_TICKS);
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

function cannonSprites({ cannon, tick }: Invaders, frame: number): Sprite[] {
  const place = { layer: "player", x: cannon.x, y: CANNON_ROW, vx: cannon.vx } as const;
  if (cannon.wreckTicks > 0) return [{ sheet: "invaders/cannon-wreck", ...place, frame }];

  const alpha = blinkAlpha(cannon.safeTicks);
  const recoil = isRecent(cannon.firedAt, tick, RECOIL_TICKS) ? 2 : 0;
  const sprites: Sprite[] = [
    { sheet: "invaders/barrel", ...place, y: CANNON_ROW - 6 + recoil, alpha },
    {
      sheet: "invaders/cannon",
      ...place,
      y: CANNON_ROW + 3,
      alpha,
      frame: Math.floor(cannon.x / TREAD_PITCH),
    },
  ];
  if (cannon.hasShield) sprites.push({ sheet: "invaders/cannon-shield", ...place, y: CANNON_ROW - 3, frame });
  return sprites;
}

function mothershipSprites(ship: Mothership, tick: number, frame: number): Sprite[] {
  const shudder = ship.hull === 0 ? (Math.floor(tick / 3) % 3) - 1 : 0;
  const part = (sheet: string, { x, y }: { x: number; y: number }, hitAt: number | null): Sprite => {
    const flash = isRecent(hitAt, tick, FLASH_TICKS);
    return { sheet, layer: "enemies", x: x + shudder, y, vx: ship.vx, vy: ship.vy, frame, flash };
  };

  return [
    part(MOTHERSHIPS[ship.class].sheet, ship, null),
    part(ship.pods.length > 0 ? "invaders/core-shut" : "invaders/core", coreBody(ship), ship.hitAt),
    ...ship.pods.map((pod) => part("invaders/pod", podBody(ship, pod), pod.hitAt)),
  ];
}
