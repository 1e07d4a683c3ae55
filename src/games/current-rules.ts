import { levelFilesOf } from "#content/level-files";
import type { AssetCache } from "#engine/formats/asset-cache";
import { levelCache } from "#engine/formats/level-cache";
import type { LevelFiles } from "#engine/formats/level-format";
import { levelHash } from "#engine/formats/level-hash";
import { levelTimed } from "#engine/model/time-trial";
import type { CurrentRules } from "#storage/current-rules";
import { UNKNOWN_RULES } from "#storage/records";
import type { Game } from "./game";
import { findLoadedGame } from "./parts";

const hashes: Map<string, AssetCache<() => string>> = new Map();

export const CURRENT_RULES: CurrentRules = {
  versionOf: (mode: string): number => findLoadedGame(mode)?.rulesVersion ?? UNKNOWN_RULES,

  levelHashOf(mode: string, level: string): string | undefined {
    const game = findLoadedGame(mode);
    return game && levelHashesOf(game).get(levelTimed(level))?.();
  },
};

/** By the levels' names, as their files stand now. */
function levelHashesOf({ id, format }: Game): ReadonlyMap<string, () => string> {
  const cache = hashes.get(id) ?? levelCache<() => string>(id, { ...format, read: lazyHash });
  hashes.set(id, cache);
  cache.update(levelFilesOf(id));
  return cache.items;
}

/** Hashing all of a game's levels takes more than a frame, and most often only one is asked for. */
function lazyHash(files: LevelFiles): () => string {
  let hash: string | undefined;
  return (): string => {
    hash ??= levelHash(files);
    return hash;
  };
}
