import type { FileError, TextFile } from "./errors";

/** The files of one level: a lone file in its mode's folder, or all those in a folder of its own. */
export type LevelFiles = readonly [TextFile, ...TextFile[]];

/** What `farside-arcade level` prints, as text and under `--json`. */
export interface LevelDrawing {
  readonly text: string;
  readonly json: object;
  /** Under `--map`: the terrain alone, as a `map.txt`. */
  readonly map?: string;
}

/** How one mode's levels are written. */
export interface LevelFormat<Level = unknown> {
  /** True if a level is a folder of files; false if it is one file. */
  readonly isFolder: boolean;
  /** How surely a file is of this format, from 0 to 1, where a note stays under a half; more if its name and its words both say so. */
  resemblance(file: TextFile): number;
  /** Throws a `ParseError` with every error that it finds. To `warnings` it adds what loads but is likely a mistake. */
  read(files: LevelFiles, warnings?: FileError[]): Level;
  /** What the level calls itself. It may be empty. */
  titleOf(level: Level): string;
  draw(level: Level): LevelDrawing;
}

/** What a level's files call it, in any game, even while they cannot be read. */
export function titleIn(files: readonly TextFile[]): string | undefined {
  const titles = files.map(({ text }) => /^[^\S\r\n]?(?:title|name)[ \t]+(.+)/im.exec(text)?.[1]);
  return (
    titles
      .find(Boolean)
      ?.split("//")[0]
      ?.trim()
      .replace(/^["“](.*)["”]$/, "$1") || undefined
  );
}

/** `assets/music/mars.txt` gives `mars`. */
export function fileStem(path: string): string {
  return fileName(path).replace(/\.txt$/i, "");
}

export function fileName(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}
