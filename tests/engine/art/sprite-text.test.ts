import { expect, test } from "vitest";
import { auditContent } from "#content/audit";
import { paintFrame } from "#engine/art/sheet";
import { readSprites } from "#engine/art/sprite-text";
import { GAMES } from "#games/registry";

const read = (text) => readSprites({ path: "s.txt", text });

function rows(sheet, frame) {
  const bitmap = paintFrame(sheet, frame);
  return Array.from({ length: sheet.height }, (_, y) =>
    Array.from({ length: sheet.width }, (_, x) => bitmap.get(x, y)).join(""),
  );
}

test("frames stand side by side, and more may follow below", () => {
  const { dot } = read("sprite dot\na. .b\n.. ..\nmore-frames\ncc\ncc");
  expect([0, 1, 2].map((frame) => rows(dot, frame))).toEqual([
    ["a.", ".."],
    [".b", ".."],
    ["cc", "cc"],
  ]);
});

test("an outline grows the sprite by a pixel all round, and a recolour swaps letters", () => {
  const { dot, red } = read("sprite dot outlined\nc\nrecolour red dot c r");
  expect(rows(dot, 0)).toEqual([".0.", "0c0", ".0."]);
  expect(rows(red, 0)).toEqual([".0.", "0r0", ".0."]);
});

test.each([
  ["aa", 's.txt:1: expected "sprite"'],
  ["sprite a\naa\na", 's.txt:3: "a" is 1 pixels wide, but this sprite is 2'],
  ["sprite a\na?", 's.txt:2: "?" in "a?" is not a letter of the palette'],
  ["sprite a\na a\na", "s.txt:3: this row has 1 frames, but those above have 2"],
  ["sprite a", "s.txt:1: this sprite has no rows"],
  ["", "s.txt:1: this file has no sprites"],
  ["// Only a comment\n", "s.txt:1: this file has no sprites"],
])("%j is refused", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("the build's audit names a sprite that no sheet has, and where it is used", () => {
  const source = { path: "src/x.ts", text: 'draw("common/font");\ndraw("invaders/no-such-alien");' };
  expect(auditContent(GAMES, [source])).toEqual(['src/x.ts:2: there is no sprite "invaders/no-such-alien"']);
});
