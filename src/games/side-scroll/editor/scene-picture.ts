// A level drawn with the game's own art, with every thing at home.

import type { Colour } from "#engine/art/palette";
import { LAYERS, type Sprite } from "#engine/model/sprites";
import { STAGE_HEIGHT, TICKS_PER_SECOND } from "#engine/model/units";
import { ORIGIN, type Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { drawBackdrop } from "#engine/render/scenery/backdrops";
import { toThing } from "../levels/lay-out";
import { placementsOf } from "../levels/placements";
import { type BossName, type Exit, footOfTile, type Level, STRETCH, type Thing } from "../model/level";
import type { Run } from "../model/run";
import { astronautSprite } from "../model/sprites/astronaut";
import { bossSprites } from "../model/sprites/boss";
import { exitSprites } from "../model/sprites/exit";
import { thingSprites } from "../model/sprites/things";
import { bottomOf } from "../model/terrain";
import { FIRE } from "../model/things/obstacles";
import { GEYSER } from "../model/things/platforms";
import { wake } from "../model/things/things";
import { type Theme, TILE_SIZE, type TileMap } from "../model/tiles";
import { drawPitGlow, drawPitLiquid } from "../view/pits";
import { drawCave, drawTerrain } from "../view/terrain";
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
  drawBackdrop(painter, level.theme, { x: corner.x, y: corner.y + painter.height - bottomOf(level) }, time);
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

  for (const thing of things) if (thing.name === "cave") drawCave(painter, level.theme, thing);
  drawPitGlow(painter, run, { camera, time });
  drawPitLiquid(painter, run, { camera, time });
  drawTerrain(painter, level.theme, map, time);
  drawSprites(painter, [
    ...things.flatMap((thing) => spritesAtHome(thing, run)),
    ...exitSprites(run),
    ...bossSprites(run),
    astronautSprite(run),
  ]);
}

/** How an item looks, whether or not the level has it yet. A cave has no sprites. */
export function itemSprites(item: Item, run: Run): Sprite[] {
  const { keyword, column, row, values } = item;
  const { level } = run;
  const foot = footOfTile(level.map, column, row);

  if (keyword === "start") return [astronautSprite({ ...run, astronaut: { ...run.astronaut, ...foot } })];
  if (keyword === "portal")
    return exitSprites({ ...run, level: { ...level, exit: { ...foot, look: values.choice as Exit } } });
  if (keyword !== "boss") return thingsOf(item, level.map).flatMap((thing) => spritesAtHome(thing, run));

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
  const { theme, map } = run.level;
  if (item.keyword === "cave") for (const thing of thingsOf(item, map)) drawCave(painter, theme, thing);
  drawSprites(painter, itemSprites(item, run), alpha);
}

function thingsOf(item: Item, map: TileMap): Thing[] {
  return placementsOf(item.keyword, item, item.values).map((placement) => toThing(map, placement));
}

/** A vent that comes and goes is shown sputtering, to tell it from one that always burns. */
function spritesAtHome(thing: Thing, run: Run): Sprite[] {
  const actor = wake(thing);
  if (thing.name === "fire") Object.assign(actor, { isActive: false, timer: FIRE.sputters });
  if (thing.name === "geyser") actor.timer = GEYSER.period - FULL_JET;
  return thingSprites(actor, run);
}

function drawSprites(painter: Painter, sprites: readonly Sprite[], alpha = 1): void {
  for (const sprite of sprites.toSorted((a, b) => LAYERS.indexOf(a.layer) - LAYERS.indexOf(b.layer)))
    painter.sprite(sprite.sheet, sprite.x, sprite.y, { ...sprite, alpha: (sprite.alpha ?? 1) * alpha });
}
