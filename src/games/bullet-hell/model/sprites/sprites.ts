import { blinkAlpha } from "#engine/model/hit-flash";
import type { Sprite, SpriteList } from "#engine/model/sprites";
import { isOffBeat } from "#engine/model/units";
import type { Body } from "#engine/physics/collider";
import type { QuidGrid } from "#engine/physics/quid-grid";
import { pointAlong, QUARTER_TURN } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import { viewOf } from "../camera";
import type { Enemy } from "../enemies/enemy";
import { ENEMY_KINDS, isFort } from "../enemies/enemy-kinds";
import { satellitesOf } from "../player/satellites";
import { wingmenOf } from "../player/wingmen";
import type { Run } from "../run";
import type { Solid } from "../sector/space";
import { bossSprites } from "./boss";
import { landmarkSprites } from "./landmarks";

/** In pixels: more than half of the largest sprite. */
const VIEW_MARGIN = 64;
const TICKS_PER_FRAME = 8;
const SOLID_TICKS_PER_FRAME = 30;
const FLICKER_TICKS = 4;
/** In radians a tick: a turn this sharp shows as a bank. */
const BANK = 0.03;
/** In pixels behind the ship's centre. */
const EXHAUST = 16;
const IDLE_THROTTLE = 0.3;
/** The ship flashes, and its gun recoils, until their timers are down to these. */
const FLASH_UNTIL = 8;
const RECOIL_UNTIL = 3;

/** Craft are drawn nose up, and an angle of zero points right. */
export function spritesOf(run: Run): SpriteList {
  const { camera, space, hunt, tick } = run;

  const sprites = hunt ? landmarkSprites(run, hunt) : bossSprites(run);
  for (const solid of shownOf(run, space.solids)) sprites.push(solidSprite(solid, tick));
  for (const enemy of shownOf(run, space.enemies)) sprites.push(enemySprite(enemy, tick));
  if (run.ship.hull > 0) addShip(sprites, run);
  return { camera, sprites, bullets: [run.shots, run.bullets] };
}

export function shownOf<Item extends Body>({ camera }: Run, grid: QuidGrid<Item>): Item[] {
  return grid.within(viewOf(camera, VIEW_MARGIN));
}

function solidSprite({ sheet, frame, x, y, rotation }: Solid, tick: number): Sprite {
  return { sheet, layer: "terrain", frame: frame ?? tick / SOLID_TICKS_PER_FRAME, x, y, rotation };
}

export function enemySprite({ kind, id, x, y, vx, vy, rotation, flashTimer }: Enemy, tick: number): Sprite {
  const { sheet, isRound } = ENEMY_KINDS[kind];
  const frame = tick / TICKS_PER_FRAME + id;
  const turned = isRound ? 0 : rotation + QUARTER_TURN;
  return {
    sheet,
    layer: "enemies",
    x,
    y,
    vx,
    vy,
    frame,
    rotation: turned,
    flash: flashTimer > 0 && !isFort(kind),
  };
}

function addShip(sprites: Sprite[], run: Run): void {
  const { vx, vy, heading, turning, throttle, aim, gunTimer, safeTimer, knockTimer } = run.ship;

  const alpha = blinkAlpha(safeTimer, 0.6);
  const rotation = heading + QUARTER_TURN;
  const part = (sheet: string, at: Vector, turn: number, frame: number, flash = false): Sprite => ({
    sheet,
    layer: "player",
    x: at.x,
    y: at.y,
    vx,
    vy,
    alpha,
    rotation: turn,
    frame,
    flash,
  });
  const exhaust = pointAlong(run.ship, heading, -EXHAUST);
  const flicker = Number(isOffBeat(run.tick, FLICKER_TICKS));
  const bank = Math.abs(turning) < BANK ? 0 : Math.sign(turning);

  sprites.push(
    part("bullet-hell/flame", exhaust, rotation, flicker + (throttle > IDLE_THROTTLE ? 2 : 0)),
    part("bullet-hell/ship", run.ship, rotation, 1 + bank, knockTimer > FLASH_UNTIL),
    part("bullet-hell/turret", run.ship, aim + QUARTER_TURN, Number(gunTimer > RECOIL_UNTIL)),
  );
  for (const wingman of wingmenOf(run)) sprites.push(part("bullet-hell/wingman", wingman, rotation, flicker));
  for (const moon of satellitesOf(run)) sprites.push(part("bullet-hell/satellite", moon, 0, 0));
}
