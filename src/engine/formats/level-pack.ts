// One text that holds a level, or a pack of them. Lines that start with "@" part it into levels and files:
//
//   @level side-scroll My Crater
//   @author Ann
//   @time 41.25 classic
//   @file ground.txt
//   10 2 0 0

import { DIFFICULTIES, type Difficulty } from "../model/setup";
import { TICKS_PER_SECOND } from "../model/units";
import { type FileError, fileError, ParseError, type TextFile, throwIfAny } from "./errors";
import { fileName } from "./level-format";
import type { Line } from "./line";
import { contentOf, readLines, splitLines } from "./tokenizer";

/** For a pack, a zip and a dropped folder alike. */
export const PACK_LIMITS = { bytes: 8_000_000, files: 1000, levels: 100 } as const;
export const PACK_TOO_LARGE = "this is larger than the limit of 8 MB, unpacked";
export const TOO_MANY_FILES = "this holds more than the limit of 1,000 files";
export const TOO_MANY_LEVELS = "this holds more than the limit of 100 levels";
export const LONGEST_NAME = 50;

const DIRECTIVES = ["@pack", "@level", "@author", "@time", "@file"] as const;
/** A file's own line that starts with "@" is written with two. */
const DIRECTIVE: RegExp = /^\s*@(?!@)/;
const FILE_NAME: RegExp = /^[^./\\:\p{Cc}][^/\\:\p{Cc}]{0,120}\.txt$/iu;

export interface TimeToBeat {
  readonly ticks: number;
  readonly difficulty: Difficulty;
}

/** A level as it is kept and sent. */
export interface LevelText {
  /** Its game's id. */
  readonly mode: string;
  readonly name: string;
  readonly author: string;
  readonly timeToBeat: TimeToBeat | null;
  /** Each path is a bare file name. */
  readonly files: readonly TextFile[];
}

export interface Pack<Level extends LevelText = LevelText> {
  /** Empty for a level on its own. */
  readonly name: string;
  readonly levels: readonly Level[];
}

export interface PackedLevel extends LevelText {
  /** The pack's line that starts the level, and the one that starts each of its files, by name. */
  readonly line: number;
  readonly fileLines: ReadonlyMap<string, number>;
}

export function isPack({ text }: TextFile): boolean {
  return /^[^\S\r\n]*@(level|pack)\b/im.test(text);
}

/** Whether a name is that of a plain `.txt` file, with no folder in it. */
function isFileName(name: string): boolean {
  return FILE_NAME.test(name);
}

/** A file under a name that a pack, a zip and the dev server all take. */
export function withBareName({ path, text }: TextFile): TextFile {
  const name = fileName(path);
  return { path: isFileName(name) ? name : `${safeName(name.slice(-100)).replace(/\.txt$/i, "")}.txt`, text };
}

/** Any text as the name of a file or folder, on any system. */
export function safeName(text: string): string {
  return text.replace(/[/\\:*?"<>|\p{Cc}]+/gu, " ").replace(/^[\s.]+|[\s.]+$/g, "") || "level";
}

/** One line of at most `LONGEST_NAME` characters. */
export function cleanName(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return [...line.slice(0, 2 * LONGEST_NAME)].slice(0, LONGEST_NAME).join("").trim();
}

export function printPack({ name, levels }: Pack): string {
  return [...(name ? [`@pack ${cleanName(name)}\n`] : []), ...levels.map(printLevel)].join("\n");
}

function printLevel({ mode, name, author, timeToBeat: time, files }: LevelText): string {
  const lines = [
    `@level ${mode} ${cleanName(name)}`.trim(),
    ...(author ? [`@author ${cleanName(author)}`] : []),
    ...(time ? [`@time ${(time.ticks / TICKS_PER_SECOND).toFixed(2)} ${time.difficulty}`] : []),
    ...files.flatMap(({ path, text }) => [
      `@file ${path}`,
      ...withoutEmptyEnd(splitLines(text)).map((line) => line.replace("@", startsWithAt(line) ? "@@" : "@")),
    ]),
  ];
  return `${lines.join("\n")}\n`;
}

function startsWithAt(line: string): boolean {
  return line.trimStart().startsWith("@");
}

function withoutEmptyEnd(lines: readonly string[]): string[] {
  return lines.slice(0, lines.findLastIndex((line) => line !== "") + 1);
}

interface Draft extends Omit<PackedLevel, "files" | "author" | "timeToBeat"> {
  author: string;
  timeToBeat: TimeToBeat | null;
  readonly fileLines: Map<string, number>;
  readonly texts: Map<string, string[]>;
}

/** Throws a `ParseError` for the first "@" line that is wrong. The levels' own files are not read yet. */
export function readPack(file: TextFile, modes: readonly string[]): Pack<PackedLevel> {
  if (file.text.length > PACK_LIMITS.bytes) throw new ParseError([fileError(file, PACK_TOO_LARGE)]);

  const drafts: Draft[] = [];
  let name = "";
  let fileCount = 0;
  /** The lines of the file that is being read. */
  let open: string[] | undefined;

  const readDirective = (line: Line, lineNumber: number): void => {
    const directive = line.choice("keyword", DIRECTIVES);
    const draft = (): Draft => drafts.at(-1) ?? line.fail(`"${directive}" must follow a "@level" line`);
    open = undefined;

    if (directive === "@pack") name = cleanName(line.rest());
    else if (directive === "@author") draft().author = cleanName(line.rest());
    else if (directive === "@time") draft().timeToBeat = readTime(line);
    else if (directive === "@level") {
      if (drafts.length === PACK_LIMITS.levels) line.fail(TOO_MANY_LEVELS);
      const named = { mode: line.choice("game", modes), name: cleanName(line.rest()), line: lineNumber };
      drafts.push({ ...named, author: "", timeToBeat: null, fileLines: new Map(), texts: new Map() });
    } else {
      const path = line.rest();
      if (++fileCount > PACK_LIMITS.files) line.fail(TOO_MANY_FILES);
      if (!isFileName(path)) line.fail('a file\'s name must end in ".txt", and have no folder in it');
      if (draft().texts.has(path)) line.fail("this level already has a file of that name");
      open = [];
      draft().texts.set(path, open);
      draft().fileLines.set(path, lineNumber);
    }
  };

  for (const [index, source] of splitLines(file.text).entries()) {
    if (open && !DIRECTIVE.test(source)) open.push(startsWithAt(source) ? source.replace("@@", "@") : source);
    else if (source !== "" && contentOf(source).trim() !== "") {
      const errors: FileError[] = [];
      readLines({ ...file, text: source }, errors, (line) => readDirective(line, index + 1));
      throwIfAny(errors.map((error) => ({ ...error, line: index + 1 })));
    }
  }

  const empty = drafts.find(({ texts }) => texts.size === 0);
  if (empty)
    throw new ParseError([{ ...fileError(file, 'this level has no "@file" line'), line: empty.line }]);
  if (drafts.length === 0) throw new ParseError([fileError(file, 'this pack has no "@level" line')]);
  return { name, levels: drafts.map(finished) };
}

function readTime(line: Line): TimeToBeat {
  const ticks = Math.round(line.number("the time in seconds", { min: 0, max: 1e6 }) * TICKS_PER_SECOND);
  return { ticks, difficulty: line.hasMore ? line.choice("difficulty", DIFFICULTIES) : "classic" };
}

function finished({ texts, ...level }: Draft): PackedLevel {
  const files = [...texts].map(([path, lines]) => ({
    path,
    text: [...withoutEmptyEnd(lines), ""].join("\n"),
  }));
  return { ...level, files };
}

/** A `.txt` file that no system has put there for itself. */
export function isPlainTextPath(path: string): boolean {
  return /\.txt$/i.test(path) && !/(^|[\\/])(\.[^./\\]|__MACOSX)/.test(path);
}
