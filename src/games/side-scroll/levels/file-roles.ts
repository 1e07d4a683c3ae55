import { type FileError, fileError, type TextFile } from "#engine/formats/errors";
import { fileName, type LevelFiles } from "#engine/formats/level-format";
import { suggest } from "#engine/formats/line";

const ROLES = ["ground", "sky", "float", "level"] as const;
export type Role = (typeof ROLES)[number];

/** A line that starts with three numbers, or a word and two, is meant for a level; notes have none. */
const LEVEL_LINE: RegExp = /^[^\S\r\n]*[^\s/]{1,20}([ \t;]+-?[\d.,]{1,12}){2,}[^\S\r\n]*(\/\/.*)?$/m;

/** A file's role is the end of its name, in any letter case. */
export function roleOf(file: TextFile): Role | undefined {
  return ROLES.find((role) => stemOf(file).endsWith(role));
}

/** Windows hides extensions, so "ground.txt.txt" is a common way to save "ground.txt". */
function stemOf({ path }: TextFile): string {
  return fileName(path)
    .toLowerCase()
    .replace(/(\.txt)+$/, "");
}

/** Notes beside a level are left alone, but a misnamed file of level lines must not vanish in silence. */
export function filesByRole(files: LevelFiles, errors: FileError[]): Partial<Record<Role, TextFile>> {
  const found: Partial<Record<Role, TextFile>> = {};

  for (const file of files) {
    const role = roleOf(file);
    const twin = role && found[role];

    if (twin) {
      const cause = `${twin.path} and ${file.path} are both ${role} files: pass just the wanted files`;
      errors.push(fileError(file, cause));
    } else if (role) found[role] = file;
    else if (LEVEL_LINE.test(file.text)) {
      errors.push(fileError(file, `the name must end in the file's role: ${suggest(stemOf(file), ROLES)}`));
    }
  }

  if (!found.ground)
    errors.push(fileError(files[0], 'the level has no file whose name ends in "ground.txt"'));
  return found;
}
