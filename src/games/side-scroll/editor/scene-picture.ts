// A level drawn with the game's own art, with every thing at home.

import type { Colour } from "#engine/art/palette";
import { LAYERS, type Sprite } from "#engine/model/sprites";
import { STAGE_HEIGHT, TICKS_PER_SECOND } from "#engine/model/units";
import { ORIGIN, type Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { toThing } from "../levels/lay-out";
import { placementsOf } from "../levels/placements";
import { type BossName, type Exit, footOfTile, type Level, STRETCH, type Thing } from "../model/level";
import type { Run } from "../model/run";
import { astronautSprite } from "../model/sprites/astronaut";
import { bossSprites } from "../model/sprites/boss";
import { exitSprites } from "../model/sprites/exit";
import { thingSprites } from "../model/sprites/things";
import { bottomOf } from "../model/terrain";
import type { Actor } from "../model/things/actor";
import { FIRE } from "../model/things/obstacles";
import { GEYSER } from "../model/things/platforms";
import { wake } from "../model/things/things";
import { type Theme, TILE_SIZE, type TileMap } from "../model/tiles";
import { drawFarWall, drawGround } from "../view/ground";
import { drawPitLiquid } from "../view/pits";
import { drawSky } from "../view/sky";
import { drawZone } from "../view/zones";
import type { Item } from "./plan";

/** So many ticks before a geyser's end its jet is whole, and has not begun to fade. */
const FULL_JET = 10;
/** The colour at the top of each backdrop. */
const ZENITH: Readonly<Record<Theme, Colour>> = {
  lunar: "black",
  mars: "ember1",
  europa: "ocean1",
  rift: "black",
};

/** The backdrop is as high as the stage, so it stands at the foot of a taller view. */
export function drawScenery(painter: Painter, level: Level, corner: Vector, time: number): void {
  const spare = painter.height - STAGE_HEIGHT;
  painter.fill(ZENITH[level.theme]);
  painter.origin = { x: 0, y: -Math.round(spare > 0 ? spare : spare / 2) };
  drawSky(painter, level, { x: corner.x, y: corner.y + painter.height - bottomOf(level) }, time);
  painter.origin = ORIGIN;
}

/** `map` is the level's own, or that of a stroke that is not yet written. */
export function drawLevel(painter: Painter, run: Run, map: TileMap, time: number): void {
  const { level } = run;
  const camera = painter.origin;
  const first = Math.max(0, Math.floor(camera.x / STRETCH) - 1);
  const things = [
    ...new Set(level.stretches.slice(first, first + Math.ceil(painter.width / STRETCH) + 3).flat()),
  ];
  run.tick = Math.floor(time * TICKS_PER_SECOND);

  drawGround(painter, run, map, things.map(atHome), level.falseWalls, time);
  drawPitLiquid(painter, run, { camera, time });
  drawSprites(painter, [
    ...things.flatMap((thing) => thingSprites(atHome(thing), run)),
    ...exitSprites(run),
    ...bossSprites(run),
    astronautSprite(run),
  ]);
}

/** How an item looks, whether or not the level has it yet. A cave or a zone has no sprites. */
export function itemSprites(item: Item, run: Run): Sprite[] {
  const { keyword, column, row, values } = item;
  const { level } = run;
  const foot = footOfTile(level.map, column, row);

  if (keyword === "start") return [astronautSprite({ ...run, astronaut: { ...run.astronaut, ...foot } })];
  if (keyword === "portal")
    return exitSprites({ ...run, level: { ...level, exit: { ...foot, look: values.choice as Exit } } });
  if (keyword === "false-wall") return [];
  if (keyword !== "boss")
    return thingsOf(item, level.map).flatMap((thing) => thingSprites(atHome(thing), run));

  const left = column * TILE_SIZE;
  const arena = {
    boss: values.choice as BossName,
    left,
    right: left + (values.width ?? 0) * TILE_SIZE,
    floor: foot.y,
  };
  return bossSprites({ ...run, level: { ...level, arena } });
}

export function drawItem(painter: Painter, item: Item, run: Run, alpha = 1): void {
  for (const thing of thingsOf(item, run.level.map)) {
    drawFarWall(painter, run.level, thing);
    if (thing.name !== "ride") drawZone(painter, atHome(thing), run, 0);
    if (thing.name === "false-wall")
      painter.sprite("side-scroll/cracked-wall", thing.x, thing.y - TILE_SIZE / 2, { alpha });
  }
  drawSprites(painter, itemSprites(item, run), alpha);
}

function thingsOf(item: Item, map: TileMap): Thing[] {
  return placementsOf(item.keyword, item, item.values).map((placement) => toThing(map, placement));
}

/** A vent that comes and goes is shown sputtering, to tell it from one that always burns. */
function atHome(thing: Thing): Actor {
  const actor = wake(thing);
  if (thing.name === "fire") Object.assign(actor, { isActive: false, timer: FIRE.sputters });
  if (thing.name === "geyser") actor.timer = GEYSER.period - FULL_JET;
  return actor;
}

function drawSprites(painter: Painter, sprites: readonly Sprite[], alpha = 1): void {
  for (const sprite of sprites.toSorted((a, b) => LAYERS.indexOf(a.layer) - LAYERS.indexOf(b.layer)))
    painter.sprite(sprite.sheet, sprite.x, sprite.y, { ...sprite, alpha: (sprite.alpha ?? 1) * alpha });
}
