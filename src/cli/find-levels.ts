import { dirname } from "node:path";
import { collectErrors, type FileError, type TextFile } from "#engine/formats/errors";
import type { LevelFiles } from "#engine/formats/level-format";
import type { Game } from "#games/game";
import { gameOfFile, strangerError } from "#games/registry";
import { readTextFiles } from "./disk";

interface Found {
  readonly game: Game;
  readonly files: LevelFiles;
}

/** Files named one by one make one level wherever they lie; files found in folders, one level a folder. */
export function findLevels(paths: readonly string[], errors: FileError[]): Found[] {
  const found = new Map<string, Found>();
  const unrecognised: TextFile[] = [];

  for (const path of new Set(paths)) {
    for (const file of collectErrors(errors, () => readTextFiles(path)) ?? []) {
      const game = gameOfFile(file);
      const folder = file.path === path ? "" : dirname(file.path);
      const key = game?.format.isFolder ? folder : file.path;
      const others = found.get(key)?.files;

      if (game) found.set(key, { game, files: others ? [...others, file] : [file] });
      else unrecognised.push(file);
    }
  }

  // An unrecognised file beside a folder's other files is for that level's reader to judge, as it is in the game.
  for (const file of unrecognised) {
    const key = paths.includes(file.path) ? "" : dirname(file.path);
    const level = found.get(key);
    if (level) found.set(key, { ...level, files: [...level.files, file] });
    else errors.push(strangerError(file));
  }
  return [...found.values()];
}
