import type { Sprite, SpriteList } from "#engine/model/sprites";
import type { Body } from "#engine/physics/collider";
import type { QuidGrid } from "#engine/physics/quid-grid";
import { QUARTER_TURN } from "#engine/physics/trig";
import { viewOf } from "../camera";
import type { Enemy } from "../enemies/enemy";
import { ENEMY_KINDS, isFort } from "../enemies/enemy-kinds";
import type { Run } from "../run";
import type { Solid } from "../sector/space";
import { bossSprites } from "./boss";
import { landmarkSprites } from "./landmarks";
import { addShip } from "./ship";

/** In pixels: more than half of the largest sprite. */
const VIEW_MARGIN = 64;
const TICKS_PER_FRAME = 8;
const SOLID_TICKS_PER_FRAME = 30;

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
