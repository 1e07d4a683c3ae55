import { levelFilesOf } from "#content/level-files";
import { levelNameOf } from "#engine/formats/level-cache";
import type { LevelFiles } from "#engine/formats/level-format";
import type { Game } from "./game";

/** The files of each of a game's own levels, by the level's name. Unlike `levelsOf`, it has the broken ones too. */
export function projectLevels({ id }: Game): ReadonlyMap<string, LevelFiles> {
  const levels = new Map<string, LevelFiles>();

  for (const file of levelFilesOf(id)) {
    const name = levelNameOf(id, file.path);
    const others = levels.get(name);
    levels.set(name, others ? [...others, file] : [file]);
  }
  return levels;
}
