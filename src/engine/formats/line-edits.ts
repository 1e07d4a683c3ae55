// Edits to a file's text that change only their own lines. Comments, order and line endings stay as they were.

import type { TextFile } from "./errors";
import { LINE_END, readLines } from "./tokenizer";

/** A line that has words. */
export interface KeywordLine {
  /** From 1. */
  readonly number: number;
  /** Its first word, in lower case. */
  readonly keyword: string;
  readonly values: readonly string[];
  readonly source: string;
}

/** By line number, the lines that take its place: none to remove it, and more than one to insert. */
export type LineEdits = ReadonlyMap<number, readonly string[]>;

const KEEPING_ENDS: RegExp = new RegExp(`(${LINE_END.source})`);
/** The keyword with the space around it, the values, and the space after them. */
const LINE_PARTS: RegExp = /^([\s;,\p{Cf}]*[^\s;,]*[\s;,]*)(.*?)(\s*)$/su;

export function keywordLines(text: string): KeywordLine[] {
  const lines: KeywordLine[] = [];
  readLines({ path: "", text }, [], (line) => {
    const words: string[] = [];
    while (line.hasMore) words.push(line.word("a word"));
    const [keyword = "", ...values] = words;
    lines.push({ number: line.lineNumber, keyword: keyword.toLowerCase(), values, source: line.source });
  });
  return lines;
}

export function editLines(text: string, edits: LineEdits): string {
  const usualEnd = lineEndOf(text);
  const edited = splitLines(text).map(({ source, end }, index) => {
    const lines = edits.get(index + 1) ?? [source];
    return lines.length > 0 ? lines.join(end || usualEnd) + end : "";
  });
  return edited.join("");
}

export function appendLines(text: string, lines: readonly string[]): string {
  const end = lineEndOf(text);
  const isOpen = lines.length > 0 && /[^\r\n]$/.test(text);
  return text + (isOpen ? end : "") + lines.map((line) => line + end).join("");
}

/** The line with other values after its keyword. Its indent, alignment and comment stay. */
export function withValues(source: string, values: string): string {
  const [code = ""] = source.split("//", 1);
  const [, head = "", , tail = ""] = LINE_PARTS.exec(code) ?? [];
  const gap = /[\s;]$/.test(head) ? "" : " ";
  // Two slashes in a title would start a comment, and a line break another line.
  const safe = values.replace(/\/(?=\/)/g, "/ ").replace(/[\r\n]+/g, " ");
  const beforeComment = tail || (code !== source && safe.endsWith("/") ? " " : "");
  return head + gap + safe + beforeComment + source.slice(code.length);
}

/**
 * Gives a keyword one line for each entry of `values`, using its present lines first. So one entry sets a
 * setting, none removes it, and several write the rows of a grid. A line that already says the same is untouched.
 */
export function setKeyword(text: string, keyword: string, values: readonly string[]): string {
  const present = keywordLines(text).filter((line) => line.keyword === keyword);
  const added = values.slice(present.length).map((value) => withValues(keyword, value));
  if (present.length === 0) return appendLines(text, added);

  const edits = present.map(({ number, source, values: old }, index): [number, string[]] => {
    const value = values[index];
    if (value === undefined) return [number, []];
    const line = value === old.join(" ") ? source : withValues(source, value);
    return [number, index === present.length - 1 ? [line, ...added] : [line]];
  });
  return editLines(text, new Map(edits));
}

/** A text field knows only LF. This is `typed`, with the line endings that `text` had around the change. */
export function retype(text: string, typed: string): string {
  const old = splitLines(text);
  const lines = typed.split("\n");
  const shift = old.length - lines.length;
  const firstChange = lines.findIndex((line, index) => line !== old[index]?.source);

  const ended = lines.map((line, index) => {
    if (index === lines.length - 1) return line;
    const isBeforeChange = firstChange < 0 || index <= firstChange;
    return line + (old[isBeforeChange ? index : index + shift]?.end || lineEndOf(text));
  });
  return ended.join("");
}

/** The files with one's text replaced, or with that file added. */
export function withText(files: readonly TextFile[], path: string, text: string): TextFile[] {
  if (!files.some((file) => file.path === path)) return [...files, { path, text }];
  return files.map((file) => (file.path === path && file.text !== text ? { path, text } : file));
}

function splitLines(text: string): { source: string; end: string }[] {
  const parts = text.split(KEEPING_ENDS);
  return parts.flatMap((source, index) => (index % 2 === 0 ? { source, end: parts[index + 1] ?? "" } : []));
}

function lineEndOf(text: string): string {
  return LINE_END.exec(text)?.[0] ?? "\n";
}
