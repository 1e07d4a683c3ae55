import { describeError, type TextFile } from "#engine/formats/errors";
import { levelFolder } from "#engine/formats/level-cache";
import { levelFiles } from "./level-files";
import { type HasLevels, levelErrorsOf, levelsOf } from "./levels";
import { loadSprites } from "./sprites";

/** All that should stop a build: broken levels and sprites, and sprite names in the source that no sheet has. */
export function auditContent(games: readonly HasLevels<unknown>[], sources: readonly TextFile[]): string[] {
  const { sheets, errors } = loadSprites();
  const broken = [...games.flatMap(levelErrorsOf), ...errors].map(describeError);
  // A broken file's sprites are all missing, which would only bury its fault.
  if (broken.length > 0) return broken;

  const folders = [
    ...new Set([...games.map(({ id }) => id), ...[...sheets.keys()].map((name) => name.split("/")[0])]),
  ];
  const strays = levelFiles.value.filter(
    ({ path }) => !games.some(({ id }) => path.startsWith(levelFolder(id))),
  );

  return [
    ...games.filter((game) => levelsOf(game).size === 0).map(({ id }) => `${levelFolder(id)} has no levels`),
    ...strays.map(({ path }) => `${path}:1: this file is in no game's folder`),
    ...sources.flatMap((source) =>
      missingSprites(source, new RegExp(`"((?:${folders.join("|")})/[\\w-]+)"`, "g"), sheets),
    ),
  ];
}

/** Sprite names are always written whole, so that this can find them. */
function missingSprites(
  { path, text }: TextFile,
  names: RegExp,
  sheets: ReadonlyMap<string, unknown>,
): string[] {
  return text
    .split("\n")
    .flatMap((line, index) =>
      [...line.matchAll(names)]
        .filter(([, name = ""]) => !sheets.has(name))
        .map(([, name]) => `${path}:${index + 1}: there is no sprite "${name}"`),
    );
}
