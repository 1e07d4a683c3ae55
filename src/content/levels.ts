import type { AssetCache } from "#engine/formats/asset-cache";
import type { FileError } from "#engine/formats/errors";
import { levelCache } from "#engine/formats/level-cache";
import type { LevelFormat } from "#engine/formats/level-format";
import type { Levels } from "#engine/model/mode";
import { levelFilesOf } from "./level-files";

export interface HasLevels<Level> {
  readonly id: string;
  readonly format: LevelFormat<Level>;
}

const caches: Map<string, AssetCache<unknown>> = new Map();

/** A game's levels as their files stand now, or stood when last good. A new map only if a level changed. */
export function levelsOf<Level>(game: HasLevels<Level>): Levels<Level> {
  return cacheOf(game).items;
}

export function levelErrorsOf(game: HasLevels<unknown>): readonly FileError[] {
  return cacheOf(game).errors;
}

function cacheOf<Level>({ id, format }: HasLevels<Level>): AssetCache<Level> {
  const cache = (caches.get(id) as AssetCache<Level> | undefined) ?? levelCache(id, format);
  caches.set(id, cache);
  cache.update(levelFilesOf(id));
  return cache;
}
