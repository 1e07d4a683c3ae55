import { type FileError, fileError, type TextFile } from "#engine/formats/errors";
import { fileName, type LevelFiles } from "#engine/formats/level-format";
import { suggest } from "#engine/formats/line";
import { readLines } from "#engine/formats/tokenizer";
import { readLevelFile } from "./level-file";
import { looksLikeMap } from "./map-file";

const ROLES = ["ground", "sky", "float", "level", "map"] as const;
export type Role = (typeof ROLES)[number];

/** A line that starts with three numbers, or a word and two, is meant for a level; notes have none. */
const LEVEL_LINE: RegExp = /^[^\S\r\n]*[^\s/]{1,20}([ \t;]+-?[\d.,]{1,12}){2,}[^\S\r\n]*(\/\/.*)?$/m;
/** What a browser, a mail program or a file manager adds to the name of a second copy. */
const COPY_MARK: RegExp = /([ _-]*(\(\d+\)|\[\d+\]|\(?copy\)?)|[ _-]+\d{1,3}|\.txt){1,4}$/;

/** A file's role is the end of its name, in any letter case. A copy's mark, as in "ground (1)", may follow. */
export function roleOf(file: TextFile): Role | undefined {
  const stem = stemOf(file);
  const role = ROLES.find((known) => stem.replace(COPY_MARK, "").endsWith(known));
  if (!role || stem === role) return role;

  // "roadmap.txt" and "level 2.txt" may be notes.
  if (role === "map") return looksLikeMap(file.text) ? role : undefined;
  return stem.endsWith(role) || stem.endsWith(")") || hasLevelLines(file) ? role : undefined;
}

/** Windows hides extensions, so "ground.txt.txt" is a common way to save "ground.txt". */
function stemOf({ path }: TextFile): string {
  return fileName(path)
    .toLowerCase()
    .replace(/(\.txt)+$/, "");
}

/** The fraction of a file's lines that are right for `level.txt`. */
export function levelFileFraction(file: TextFile): number {
  const errors: FileError[] = [];
  let lines = 0;
  readLines(file, [], () => lines++);
  readLevelFile(file, errors);
  return Math.max(0, lines - errors.length) / Math.max(1, lines);
}

function hasLevelLines(file: TextFile): boolean {
  return LEVEL_LINE.test(file.text) || levelFileFraction(file) > 0.5;
}

/**
 * The files that make the level. With a ground file, its terrain is rectangles, and a map beside it is left out.
 * Notes are left alone, but a misnamed file of level lines must not vanish in silence.
 */
export function filesByRole(
  files: LevelFiles,
  errors: FileError[],
  warnings?: FileError[],
): Partial<Record<Role, TextFile>> {
  const found: Partial<Record<Role, TextFile>> = {};
  const ground = files.find((file) => roleOf(file) === "ground");

  for (const file of files) {
    const role = roleOf(file);
    const twin = role && found[role];

    if (role === "map" && ground) {
      const cause = `this map is not used, because ${fileName(ground.path)} gives the terrain: remove one of the two`;
      if (looksLikeMap(file.text)) warnings?.push(fileError(file, cause));
    } else if (twin) {
      const cause = `${twin.path} and ${file.path} are both ${role} files: pass just the wanted files`;
      errors.push(fileError(file, cause));
    } else if (role) found[role] = file;
    else if (LEVEL_LINE.test(file.text) || (!ground && !files.some(isMap) && looksLikeMap(file.text))) {
      errors.push(fileError(file, `the name must end in the file's role: ${suggest(stemOf(file), ROLES)}`));
    } else if (warnings && hasLevelLines(file)) {
      warnings.push(fileError(file, 'this file is not used, because its name does not end in "level.txt"'));
    }
  }

  if (!found.ground && !found.map)
    errors.push(fileError(files[0], 'the level has no file whose name ends in "ground.txt" or "map.txt"'));
  return found;
}

function isMap(file: TextFile): boolean {
  return roleOf(file) === "map";
}
