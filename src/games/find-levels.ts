// Sorts whatever files a person sends into levels. The page and the command both go through here.

import { byName } from "#engine/formats/asset-cache";
import {
  collectErrors,
  type FileError,
  fileError,
  ParseError,
  type TextFile,
  throwIfAny,
} from "#engine/formats/errors";
import { fileName, fileStem, type LevelFiles, titleIn } from "#engine/formats/level-format";
import {
  cleanName,
  isPack,
  type LevelText,
  type Pack,
  type PackedLevel,
  readPack,
  withBareName,
} from "#engine/formats/level-pack";
import type { Game } from "./game";
import { findGame, GAMES, likeliestGame, strangerError } from "./registry";

/** A file that is no more like a level than this may be a note. */
const DOUBTFUL = 0.5;

export interface FoundLevel extends LevelText {
  readonly game: Game;
  /** As its game's format read it. */
  readonly level: unknown;
  /** The file or folder that it came from. */
  readonly path: string;
}

export interface Findings extends Pack<FoundLevel> {
  readonly warnings: readonly FileError[];
}

interface Group {
  readonly game: Game;
  readonly path: string;
  readonly files: [TextFile, ...TextFile[]];
}

export function folderOf({ path }: TextFile): string {
  return path.slice(0, Math.max(0, path.length - fileName(path).length - 1));
}

/**
 * Every level in some files, in the order of their names, or of the pack that holds them. The files of one
 * `placeOf` make one Space Escape level. Throws a `ParseError` with every error in any of them.
 */
export function findLevels(
  files: readonly TextFile[],
  placeOf: (file: TextFile) => string = folderOf,
): Findings {
  const errors: FileError[] = [];
  const warnings: FileError[] = [];
  const packFiles = files.filter(isPack);
  const packs = packFiles.flatMap(
    (file) => collectErrors(errors, () => unpack(file, errors, warnings)) ?? [],
  );

  const loose = files.filter((file) => !packFiles.includes(file));
  const groups = group(loose, placeOf, packFiles.length > 0, errors, warnings);
  const levels = groups.flatMap((found) => collectErrors(errors, () => readGroup(found, warnings)) ?? []);
  throwIfAny(errors);

  const all = [...packs.flatMap((pack) => pack.levels), ...levels];
  return { name: packs[0]?.name ?? "", levels: all.sort((a, b) => byName(a.path, b.path)), warnings };
}

/** Throws a `ParseError` unless the files are one level of the game. */
export function readLevel(game: Game, files: readonly TextFile[], warnings?: FileError[]): unknown {
  const [first = { path: "level.txt", text: "" }, ...rest] = files;
  if (rest[0] && !game.format.isFolder)
    throw new ParseError([fileError(rest[0], "this game's levels are one file each")]);
  return game.format.read([first, ...rest] satisfies LevelFiles, warnings);
}

function group(
  files: readonly TextFile[],
  placeOf: (file: TextFile) => string,
  hasOtherLevels: boolean,
  errors: FileError[],
  warnings: FileError[],
): Group[] {
  const groups: Group[] = [];
  const folders = new Map<string, Group>();
  const doubtful = new Map<TextFile, Game | undefined>();

  for (const file of files) {
    const { game, likeness } = likeliestGame(file);
    const folder = game?.format.isFolder ? folders.get(placeOf(file)) : undefined;

    if (!game || likeness <= DOUBTFUL) doubtful.set(file, game);
    else if (folder) folder.files.push(file);
    else {
      const found: Group = { game, path: game.format.isFolder ? folderOf(file) : file.path, files: [file] };
      groups.push(found);
      if (game.format.isFolder) folders.set(placeOf(file), found);
    }
  }

  const isBesideLevels = hasOtherLevels || groups.length > 0;
  for (const [file, game] of doubtful) {
    const folder = folders.get(placeOf(file));
    // In a level's folder, it is for that level's reader to judge, as it is in the game.
    if (folder) folder.files.push(file);
    else if (isBesideLevels)
      warnings.push(fileError(file, "this file is left out: it reads as a note, not a level"));
    else if (game) groups.push({ game, path: file.path, files: [file] });
    else errors.push(strangerError(file));
  }
  return groups;
}

function readGroup({ game, path, files }: Group, warnings: FileError[]): FoundLevel {
  const level = readLevel(game, files, warnings);
  // Notes stay at home.
  const used = game.format.isFolder ? files.filter((file) => game.format.resemblance(file) > 0) : files;
  const name = cleanName(titleIn(used) ?? fileStem(path).replace(/\.zip$|^\.+$/i, "")) || "Untitled";
  return {
    game,
    level,
    path,
    mode: game.id,
    name,
    author: "",
    timeToBeat: null,
    files: used.map(withBareName),
  };
}

function unpack(file: TextFile, errors: FileError[], warnings: FileError[]): Pack<FoundLevel> {
  const modes = GAMES.map(({ id }) => id);
  const pack = readPack(file, modes);

  const levels = pack.levels.map((packed): FoundLevel => {
    const { mode, name, author, timeToBeat, files } = packed;
    const game = findGame(mode) as Game;
    const found: Record<"errors" | "warnings", FileError[]> = { errors: [], warnings: [] };
    const level = collectErrors(found.errors, () => readLevel(game, files, found.warnings));

    for (const error of found.errors) errors.push(inPack(file, packed, error));
    for (const warning of found.warnings) warnings.push(inPack(file, packed, warning));
    const named = name || cleanName(titleIn(files) ?? "Untitled");
    return { game, level, path: file.path, mode, name: named, author, timeToBeat, files };
  });
  return { name: pack.name, levels };
}

/** An error in one of a pack's files, at the line where the pack has it. */
function inPack({ path }: TextFile, { fileLines, line }: PackedLevel, error: FileError): FileError {
  return { ...error, path, line: (fileLines.get(error.path) ?? line) + error.line };
}
