import { type FileError, fileError, type TextFile } from "#engine/formats/errors";
import { levelFolder } from "#engine/formats/level-cache";
import { refusalOf } from "#engine/formats/tokenizer";
import { bulletHell } from "#games/bullet-hell/game";
import { duel } from "#games/duel/game";
import { invaders } from "#games/invaders/game";
import { sideScroll } from "#games/side-scroll/game";
import type { Game } from "./game";

/** Every game, in the menu's order. */
export const GAMES: readonly Game[] = [invaders, duel, bulletHell, sideScroll];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}

const UNKNOWN_KIND =
  "this is no kind of level file: it has no game's keywords, and its name does not end in ground, sky, float or level";

/** Why no game claims a file. */
export function strangerError(file: TextFile): FileError {
  return fileError(file, refusalOf(file.text) ?? (file.text.trim() ? UNKNOWN_KIND : "the file is empty"));
}

/** The game that a level file is for: by the folder that it lies in, or else by its name and keywords. */
export function gameOfFile(file: TextFile): Game | undefined {
  const path = file.path.replaceAll("\\", "/");
  const likeness = GAMES.map(({ id, format }) =>
    path.includes(levelFolder(id)) ? 2 : format.resemblance(file),
  );
  const closest = Math.max(...likeness);
  return closest > 0 ? GAMES[likeness.indexOf(closest)] : undefined;
}
