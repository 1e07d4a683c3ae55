import fc from "fast-check";
import { expect, test } from "vitest";
import {
  appendLines,
  editLines,
  keywordLines,
  retype,
  setKeyword,
  withValues,
} from "#engine/formats/line-edits";

const source = fc.constantFrom(
  "",
  "  ",
  "// a note",
  "lives 3",
  "\tRow  v^ // top",
  "row;. .",
  "name Ünï",
  "x",
);
const ending = fc.constantFrom("\n", "\r\n");
/** Each line with its own ending, but the last, which may have none. */
const file = fc
  .tuple(fc.array(fc.tuple(source, ending), { minLength: 1, maxLength: 12 }), source)
  .map(([lines, last]) => [...lines.map((line) => line.join("")), last]);

test("with no edit, a text stays byte for byte", () => {
  fc.assert(
    fc.property(file, (lines) => {
      const text = lines.join("");
      expect(editLines(text, new Map())).toBe(text);
      expect(appendLines(text, [])).toBe(text);
      expect(retype(text, text.replaceAll("\r", ""))).toBe(text);
    }),
  );
});

test("replacing, removing or typing in a line leaves every other line as it was", () => {
  fc.assert(
    fc.property(file, fc.nat(), (lines, pick) => {
      const at = pick % (lines.length - 1);
      const text = lines.join("");
      const replaced = lines.with(at, lines[at].replace(/^[^\r\n]*/, "new")).join("");

      expect(editLines(text, new Map([[at + 1, ["new"]]]))).toBe(replaced);
      expect(editLines(text, new Map([[at + 1, []]]))).toBe(lines.toSpliced(at, 1).join(""));
      expect(retype(text, replaced.replaceAll("\r", ""))).toBe(replaced);
    }),
  );
});

test("a keyword gets just the lines asked for, and other keywords keep theirs", () => {
  fc.assert(
    fc.property(file, fc.array(fc.constantFrom("v^", "^ v", ". ."), { maxLength: 5 }), (lines, rows) => {
      const text = lines.join("");
      const edited = setKeyword(text, "row", rows);
      const others = (whole) => whole.split(/\r?\n/).filter((line) => line !== "" && !/^\s*row/i.test(line));

      const read = keywordLines(edited).filter(({ keyword }) => keyword === "row");
      expect(read.map(({ values }) => values.join(" "))).toEqual(rows);
      expect(others(edited)).toEqual(others(text));
      expect(setKeyword(edited, "row", rows)).toBe(edited);
    }),
  );
});

test("a changed line keeps its indent, spelling, alignment and comment", () => {
  expect(withValues("\uFEFF  Robot   3 4 5   // the first", "6 4 -2")).toBe(
    "\uFEFF  Robot   6 4 -2   // the first",
  );
  expect(setKeyword("a 1\r\nb 2", "c", ["3"])).toBe("a 1\r\nb 2\r\nc 3\r\n");
});

test("typed words can start neither a comment nor a line", () => {
  const [line, ...more] = keywordLines(setKeyword("title old// note", "title", ["a//b\nboss 1/"]));
  expect(line.values).toEqual(["a/", "/b", "boss", "1/"]);
  expect(line.source).toMatch(/\/\/ note$/);
  expect(more).toEqual([]);
});
