// The levels in `assets/levels/`, as the editor reads and, under the dev server, writes them.

import { levelFiles } from "#content/level-files";
import { SAVE_ADDRESS, type SaveRequest } from "#content/workshop-protocol";
import type { TextFile } from "#engine/formats/errors";
import { levelFolder, levelNameOf } from "#engine/formats/level-cache";
import { fileName } from "#engine/formats/level-format";
import { safeName, withBareName } from "#engine/formats/level-pack";
import type { Game } from "#games/game";

function filesInProject({ id }: Game, name: string): TextFile[] {
  return levelFiles.value.filter(
    ({ path }) => path.startsWith(levelFolder(id)) && levelNameOf(id, path) === name,
  );
}

/** Under their bare names, as they are on disk now, even if broken. None if there is no such level. */
export function projectFiles(game: Game, name: string): TextFile[] {
  return filesInProject(game, name).map(withBareName);
}

/** A level name that is not taken, as near to a title as may be. */
export function freeName(game: Game, title: string): string {
  const stem = safeName(title)
    .toLowerCase()
    .replace(/[\s.]+/g, "-");
  let name = stem;
  for (let copy = 2; filesInProject(game, name).length > 0; copy++) name = `${stem}-${copy}`;
  return name;
}

/**
 * Makes a level's files these, removing any of `base` that are not among them. False, with nothing written, if the
 * disk no longer has `base`. Throws, with the cause, if the files cannot be written.
 */
export async function writeToProject(
  game: Game,
  name: string,
  files: readonly TextFile[],
  base: readonly TextFile[],
): Promise<boolean> {
  const [known] = filesInProject(game, name);
  const folder = known
    ? known.path.slice(0, -fileName(known.path).length)
    : `${levelFolder(game.id)}${name}/`;
  const placed = ({ path, text }: TextFile): TextFile => ({
    path: game.format.isFolder ? folder + path : (known?.path ?? `${levelFolder(game.id)}${name}.txt`),
    text,
  });

  const request: SaveRequest = { files: files.map(placed), base: base.map(placed) };
  const headers = { "content-type": "application/json" };
  const response = await fetch(SAVE_ADDRESS, { method: "POST", headers, body: JSON.stringify(request) });
  if (!response.ok && response.status !== 409) throw new Error(await response.text());
  return response.ok;
}
