import { type FileError, fileError, type TextFile, throwIfAny } from "./errors";
import type { Line } from "./line";
import { readKeywords, readLines } from "./tokenizer";

/** For each keyword, what its line changes in the level as read so far. */
export type Settings<Level> = Readonly<Record<string, (line: Line, soFar: Level) => Partial<Level>>>;

/** Lines that are each right alone but wrong together: the keyword whose first line is to blame, and why. */
export type Conflict = readonly [keyword: string, cause: string];

/** A level that is one file of keyword lines, each of which changes the defaults. */
interface SettingsFile<Level> {
  readonly defaults: Level;
  readonly settings: Settings<Level>;
  /** The one keyword that may come more than once. */
  readonly repeated: string;
  conflictsIn(level: Level): readonly Conflict[];
  /** Those that do not stop the level from being played. */
  warningsIn(level: Level): readonly Conflict[];
}

/** A line that only starts with a keyword, as a note's may, counts for this much of one that can be read. */
const KEYWORD_ALONE = 0.25;

/** How much of a file reads as these settings, from 0 to 1. One line alone counts for a half at most. */
export function settingsResemblance<Level>(
  file: TextFile,
  settings: Settings<Level>,
  defaults: Level,
): number {
  let lines = 0;
  let known = 0;

  readLines(file, [], (line) => {
    const keyword = line.word("a keyword").toLowerCase();
    lines++;
    if (!Object.hasOwn(settings, keyword)) return;

    known += KEYWORD_ALONE;
    settings[keyword]?.(line, defaults);
    if (!line.hasMore) known += 1 - KEYWORD_ALONE;
  });
  return known / Math.max(2, lines);
}

/** Throws a `ParseError` with every bad line, or else with every conflict. */
export function readSettingsFile<Level>(
  file: TextFile,
  format: SettingsFile<Level>,
  warnings?: FileError[],
): Level {
  const errors: FileError[] = [];
  const firstLines = new Map<string, Line>();
  let level = format.defaults;

  const keywords = Object.entries(format.settings).map(([keyword, read]) => [
    keyword,
    (line: Line): void => {
      level = { ...level, ...read(line, level) };
      if (!firstLines.has(keyword)) firstLines.set(keyword, line);
    },
  ]);
  const once = Object.keys(format.settings).filter((keyword) => keyword !== format.repeated);
  readKeywords(file, errors, Object.fromEntries(keywords), once);
  throwIfAny(errors);

  const blame = ([keyword, cause]: Conflict): FileError =>
    firstLines.get(keyword)?.error(cause) ?? fileError(file, cause);
  throwIfAny(format.conflictsIn(level).map(blame));
  warnings?.push(...format.warningsIn(level).map(blame));
  return level;
}
