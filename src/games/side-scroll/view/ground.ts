// A level's ground and all that lies behind it, as the game and the editor both draw it.

import type { Painter } from "#engine/render/painter";
import { type Level, type Thing, tilesOf } from "../model/level";
import type { Run } from "../model/run";
import type { Actor } from "../model/things/actor";
import { TILE, type TileMap } from "../model/tiles";
import { drawPitGlow } from "./pits";
import { drawTint } from "./sky";
import { drawCave, drawTerrain, type Style } from "./terrain";
import { drawZone } from "./zones";

let latest: { map: TileMap; found: readonly Thing[]; shown: TileMap } | undefined;

export function styleOf({ inside, theme }: Level): Style {
  return inside === "base" ? "base" : theme;
}

/** The false walls that are `found` are drawn as the hollows that they are. */
export function drawGround(
  painter: Painter,
  run: Run,
  map: TileMap,
  actors: readonly Actor[],
  found: readonly Thing[],
  time: number,
): void {
  const { level } = run;
  for (const wall of found) drawCave(painter, styleOf(level), wall, false);
  for (const { thing } of actors) drawFarWall(painter, level, thing);
  for (const actor of actors) drawZone(painter, actor, run, time);
  drawPitGlow(painter, run, { camera: painter.origin, time });
  drawTerrain(painter, styleOf(level), without(map, found), time);
  drawTint(painter, level);
}

export function drawFarWall(painter: Painter, { theme }: Level, thing: Thing): void {
  if (thing.name === "cave") drawCave(painter, theme, thing);
  if (thing.name === "room") drawCave(painter, "base", thing);
}

function without(map: TileMap, found: readonly Thing[]): TileMap {
  if (found.length === 0) return map;
  if (
    latest?.map === map &&
    latest.found.length === found.length &&
    found.every((wall) => latest?.found.includes(wall))
  )
    return latest.shown;

  const tiles = map.tiles.slice();
  for (const wall of found) {
    for (const [column, row] of tilesOf(wall))
      if (column < map.width) tiles[row * map.width + column] = TILE.nothing;
  }
  latest = { map, found, shown: { ...map, tiles } };
  return latest.shown;
}
