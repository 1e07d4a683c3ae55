// The one tokenizer behind every text format: levels, sprites, sounds and music.

import { collectErrors, type FileError, fileError, type TextFile } from "./errors";
import { Line, quote } from "./line";

const MAX_FILE_BYTES = 1_000_000;
const MAX_FILE_LINES = 20_000;
const TOO_LARGE = "the file is larger than the limit of 1 MB";

/** A CRLF file that has been converted once more has two CRs. */
export const LINE_END: RegExp = /\r{0,2}\n|\r/;
/** Words part at white space, at semicolons, and at any comma that is not a decimal comma. */
const WORD: RegExp = /(?:[^\s;,]|,(?=\d))+/g;
/** Byte-order marks, zero-width characters and an old end-of-file mark. */
const INVISIBLE: RegExp = /[\p{Cf}\cZ]/gu;

/** Calls `read` for each line that has words, and adds each line's first error to `errors`. */
export function readLines(file: TextFile, errors: FileError[], read: (line: Line) => void): void {
  for (const line of tokenize(file, errors)) {
    collectErrors(errors, () => {
      read(line);
      if (line.hasMore) line.fail(`${quote(line.peek())} is one value too many`);
    });
  }
}

export type Keywords = Readonly<Record<string, (line: Line) => void>>;

/** Reads a file whose lines each start with a keyword. Those in `once` may not come twice. */
export function readKeywords(
  file: TextFile,
  errors: FileError[],
  keywords: Keywords,
  once: readonly string[] = [],
): void {
  const names = Object.keys(keywords);
  const firstLines = new Map<string, number>();

  readLines(file, errors, (line) => {
    const keyword = line.choice("keyword", names);
    const first = firstLines.get(keyword);
    if (first !== undefined) line.fail(`"${keyword}" was already given on line ${first}`);
    if (once.includes(keyword)) firstLines.set(keyword, line.lineNumber);
    keywords[keyword]?.(line);
  });
}

function tokenize(file: TextFile, errors: FileError[]): Line[] {
  const refusal = refusalOf(file.text);
  if (refusal) {
    errors.push(fileError(file, refusal));
    return [];
  }

  return splitLines(file.text).flatMap((source, index) => {
    const content = contentOf(source).trim();
    const words = [...content.matchAll(WORD)];
    return words.length > 0 ? new Line(file.path, index + 1, source, content, words) : [];
  });
}

export function splitLines(text: string): string[] {
  return text.split(LINE_END);
}

/** A line without its comment, and without characters that cannot be seen. */
export function contentOf(source: string): string {
  return source.replace(INVISIBLE, "").split("//", 1)[0] ?? "";
}

/** Why a file is not read at all, if so. */
export function refusalOf(text: string): string | null {
  if (text.length > MAX_FILE_BYTES) return TOO_LARGE;
  if (text.includes("\0")) return "this is not UTF-8 text: save it as plain text with the UTF-8 encoding";
  if (text.trimEnd().split(LINE_END, MAX_FILE_LINES + 1).length > MAX_FILE_LINES) {
    return "the file is longer than the limit of 20,000 lines";
  }
  return null;
}
