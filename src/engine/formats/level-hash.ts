import fnv1a from "@sindresorhus/fnv1a";
import type { TextFile } from "./errors";
import { fileName } from "./level-format";
import { contentOf, readLines, splitLines } from "./tokenizer";

const DRAWN: RegExp = /map[^a-z/]*(\.txt)+$/i;

/**
 * Sixteen hex digits that stand for what a level's files say. Comments, blank lines, spacing, line endings and
 * the files' folder and order make no difference. Best times are stored under it, so it must never change.
 */
export function levelHash(files: readonly TextFile[]): string {
  // Among several files, a name says what its file is for.
  const nameOf = ({ path }: TextFile): string => (files.length > 1 ? fileName(path).toLowerCase() : "");
  const texts = files.map((file) => [nameOf(file), ...linesOf(file)].join("\n")).sort();
  return fnv1a(texts.join("\n\n"), { size: 64 }).toString(16).padStart(16, "0");
}

function linesOf(file: TextFile): string[] {
  // In a map, a space is a tile.
  if (DRAWN.test(file.path)) return splitLines(file.text.trimEnd()).map((row) => contentOf(row).trimEnd());

  const lines: string[] = [];
  readLines(file, [], (line) => {
    const words: string[] = [];
    while (line.hasMore) words.push(line.word("a word"));
    lines.push(words.join(" "));
  });
  return lines;
}
