import { collectErrors, type FileError, fileError, type TextFile } from "#engine/formats/errors";
import { levelFolder } from "#engine/formats/level-cache";
import { refusalOf } from "#engine/formats/tokenizer";
import { bulletHell } from "#games/bullet-hell/game";
import { duel } from "#games/duel/game";
import { invaders } from "#games/invaders/game";
import { sideScroll } from "#games/side-scroll/game";
import type { Game } from "./game";

/** Every game, in the menu's order. To import this is to load all their rules, so the menu has `CARDS` instead. */
export const GAMES: readonly Game[] = [invaders, duel, bulletHell, sideScroll];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}

const UNKNOWN_KIND =
  "this is no kind of level file: it has no game's keywords, and its name does not end in map, ground, sky, float or level";

/** Why no game claims a file. */
export function strangerError(file: TextFile): FileError {
  return fileError(file, refusalOf(file.text) ?? (file.text.trim() ? UNKNOWN_KIND : "the file is empty"));
}

/**
 * The game that a level file is for: by the folder that it lies in, or else by its name and keywords. A `likeness`
 * over a half means that it is no note.
 */
export function likeliestGame(file: TextFile): { game: Game | undefined; likeness: number } {
  const path = file.path.replaceAll("\\", "/");
  const likenesses = GAMES.map(({ id, format }) => {
    if (path.includes(levelFolder(id))) return 2;
    const resemblance = format.resemblance(file);
    const isWhole = resemblance >= 0.5 && !format.isFolder && collectErrors([], () => format.read([file]));
    return isWhole ? 1.5 : resemblance;
  });

  const likeness = Math.max(...likenesses);
  return { game: likeness > 0 ? GAMES[likenesses.indexOf(likeness)] : undefined, likeness };
}
