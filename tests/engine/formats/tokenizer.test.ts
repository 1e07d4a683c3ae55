import { expect, test } from "vitest";
import { AssetCache } from "#engine/formats/asset-cache";
import { describeError, throwIfAny } from "#engine/formats/errors";
import { readKeywords } from "#engine/formats/tokenizer";

function read(text, path = "a.txt") {
  const errors = [];
  const values = [];
  const keywords = {
    size: (line) =>
      values.push(line.number("the width", { min: 0 }), line.number("the height", { whole: true })),
    title: (line) => values.push(line.text("the title", 20)),
  };
  readKeywords({ path, text }, errors, keywords, ["title"]);
  return { values, errors, messages: errors.map(describeError) };
}

test.each([
  ["clean", "size 1.5 2\ntitle The Moon\n"],
  ["with a byte-order mark and CRLF", "\uFEFFsize 1.5 2\r\ntitle The Moon\r\n"],
  ["with old Mac line ends", "size 1.5 2\rtitle The Moon"],
  ["with tabs and no-break spaces", "\tsize\t1.5\u00a02  \n\n title  The  Moon "],
  ["with comments", "// a note\nsize 1.5 2// here\ntitle The Moon // there"],
  ["with a decimal comma and capitals", "SIZE 1,5 2.0\nTitle “The Moon”"],
  ["with commas or semicolons between values", "size; 1.5, +2,\ntitle The Moon"],
])("a file %s reads the same", (_, text) => {
  expect(read(text)).toMatchObject({ values: [1.5, 2, "The Moon"], errors: [] });
});

test.each([
  ["sise 1 2", 'unknown keyword "sise": did you mean "size"? (known: size, title)'],
  ["constructor", 'unknown keyword "constructor"'],
  ["size 1", "the height is missing"],
  ["size 1 2 3", '"3" is one value too many'],
  ["size one 2", 'the width must be a number, not "one"'],
  ["size 0x10 2", 'the width must be a number, not "0x10"'],
  ["size 1,000 2", 'the width "1,000" is ambiguous: write 1000 or 1.000'],
  ["size −1 2", 'the width must be at least 0, not "-1"'],
  ["size 1 2.5", 'the height must be a whole number, not "2.5"'],
  ["title A\ntitle B", '2: "title" was already given on line 1'],
  ["s\0i\0z\0e\0", "this is not UTF-8 text"],
])("%j is a fault that names its cause", (text, cause) => {
  expect(read(text).messages).toEqual([expect.stringContaining(cause)]);
});

test("every faulty line is reported, with the line itself", () => {
  expect(read("oops\n\nsize 1 2\nsize x").errors).toMatchObject([
    { line: 1, source: "oops" },
    { line: 4, source: "size x" },
  ]);
});

test("a file may have 20,000 lines and 1 MB, and no more", () => {
  expect(read("size 1 2\n".repeat(20_000)).errors).toEqual([]);
  expect(read("size 1 2\n".repeat(20_001)).messages).toEqual([
    "a.txt:1: the file is longer than the limit of 20,000 lines",
  ]);
  expect(read(" ".repeat(1_000_001)).messages).toEqual([
    "a.txt:1: the file is larger than the limit of 1 MB",
  ]);
});

function shelfWith(...files) {
  const cache = new AssetCache(
    (path) => path,
    ([{ text, path }]) => {
      const { values, errors } = read(text, path);
      throwIfAny(errors);
      return values;
    },
  );
  const save = (...now) => cache.update(now.map(([path, text]) => ({ path, text })));
  save(...files);
  return { cache, save };
}

test("a broken save keeps the last good level until the next good one", () => {
  const { cache, save } = shelfWith(["a", "size 1 1"]);
  const good = cache.items;

  save(["a", "size 2"]);
  expect(cache.items).toBe(good);
  expect(cache.errors).toHaveLength(1);

  save(["a", "size 2 2"]);
  expect([cache.items.get("a"), cache.errors]).toEqual([[2, 2], []]);
});

test("a deleted file stays, and says so, until the next save", () => {
  const { cache, save } = shelfWith(["a", "size 1 1"], ["b", "size 1 1"]);

  save(["b", "size 1 1"]);
  expect([...cache.items.keys()]).toEqual(["a", "b"]);
  expect(cache.errors).toMatchObject([{ path: "a", cause: expect.stringContaining("deleted") }]);

  save(["b", "size 3 3"]);
  expect([[...cache.items.keys()], cache.errors]).toEqual([["b"], []]);
});

test("levels are ordered by name, with numbers counted as numbers", () => {
  const { cache } = shelfWith(["wave-10", "size 1 1"], ["wave-2", "size 1 1"], ["broken", "?"]);
  expect([...cache.items.keys()]).toEqual(["wave-2", "wave-10"]);
});
