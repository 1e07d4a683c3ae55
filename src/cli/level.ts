import { BadLink } from "#engine/formats/bad-link";
import { collectErrors, describeError, type FileError, throwIfAny } from "#engine/formats/errors";
import { printPack } from "#engine/formats/level-pack";
import type { Difficulty } from "#engine/model/setup";
import { type Findings, type FoundLevel, findLevels, folderOf } from "#games/find-levels";
import { writeLevelLink } from "#games/level-link";
import { readTextFiles } from "./disk";
import { solve } from "./solve";
import { UsageError } from "./usage-error";

interface Flags {
  readonly json?: boolean;
  readonly map?: boolean;
  readonly pack?: boolean;
  readonly link?: string;
  readonly solve?: boolean;
  readonly difficulty: Difficulty;
}

export function checkLevels(paths: readonly string[], flags: Flags): void {
  const found = levelsAt(paths);
  for (const { cause, ...place } of found.warnings)
    console.error(describeError({ ...place, cause: `warning: ${cause}` }));

  if (flags.pack) process.stdout.write(printPack(found));
  else if (flags.link) console.log(linkTo(flags.link, found));
  else if (flags.map) process.stdout.write(mapOf(found));
  else for (const level of found.levels) show(level, found.levels.length > 1, flags);
}

/** Files named one by one make one level wherever they lie; files found in folders, one level a folder. */
function levelsAt(paths: readonly string[]): Findings {
  const errors: FileError[] = [];
  const files = [...new Set(paths)].flatMap((path) => collectErrors(errors, () => readTextFiles(path)) ?? []);
  const found = collectErrors(errors, () =>
    findLevels(files, (file) => (paths.includes(file.path) ? "" : `in ${folderOf(file)}`)),
  );

  throwIfAny(errors);
  if (!found?.levels.length) throw new UsageError(`there is no .txt file in ${paths.join(", ")}`);
  return found;
}

function show({ game, level, name, ...source }: FoundLevel, isOneOfMany: boolean, flags: Flags): void {
  const { text, json } = game.format.draw(level);
  const path = isOneOfMany ? source.path : undefined;
  if (!flags.json) console.log(path === undefined ? text : `${path}: ${name}\n${text}`);

  const verdict = flags.solve ? solve(game, level, flags.difficulty) : undefined;
  const attempt = verdict && {
    solved: !verdict.failure,
    verdict: verdict.summary,
    why: verdict.failure?.kind,
  };
  if (flags.json) console.log(JSON.stringify({ path, ...json, ...attempt }));
  else if (verdict) console.log(verdict.summary);
  if (verdict?.failure) process.exitCode = 1;
}

function linkTo(site: string, found: Findings): string {
  try {
    return writeLevelLink(site, found);
  } catch (error) {
    throw error instanceof BadLink ? new UsageError(error.message) : error;
  }
}

function mapOf({ levels: [first, second] }: Findings): string {
  const map = first && !second ? first.game.format.draw(first.level).map : undefined;
  if (map === undefined) throw new UsageError("--map takes one Space Escape level");
  return map;
}
