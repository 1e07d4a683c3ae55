import { AssetCache } from "./asset-cache";
import { fileError, ParseError } from "./errors";
import { fileStem, type LevelFiles, type LevelFormat } from "./level-format";

export function levelFolder(mode: string): string {
  return `assets/levels/${mode}/`;
}

/** The level that a file in a mode's folder belongs to. */
export function levelNameOf(mode: string, path: string): string {
  return fileStem(path.slice(levelFolder(mode).length).split("/")[0] ?? "").toLowerCase();
}

/** A mode's levels, each named after its file or folder in the mode's own folder. */
export function levelCache<Level>(mode: string, format: LevelFormat<Level>): AssetCache<Level> {
  const folder = levelFolder(mode);
  const stepsOf = (path: string): string[] => path.slice(folder.length).split("/");
  const nameOf = (path: string): string => levelNameOf(mode, path);

  return new AssetCache(nameOf, (files: LevelFiles) => {
    const [first, twin] = files;
    const astray = files.find(({ path }) => stepsOf(path).length !== (format.isFolder ? 2 : 1));
    const place = format.isFolder ? `in a level's own folder, ${folder}<level>/` : `directly in ${folder}`;

    if (astray) throw new ParseError([fileError(astray, `this file belongs ${place}`)]);
    if (twin && !format.isFolder) throw new ParseError([fileError(twin, `${first.path} has the same name`)]);
    return format.read(files);
  });
}
