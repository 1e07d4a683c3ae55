import { expect, test } from "vitest";
import { loadSprites } from "#content/sprites";
import { cellsOf, GLYPHS, toGlyphs, wrapText } from "#engine/render/font";

test("the font has a frame for each glyph", () => {
  expect(loadSprites().sheets.get("common/font").frames).toBe(GLYPHS.length);
  expect(toGlyphs(GLYPHS)).toBe(GLYPHS);
});

test("text that the font can spell becomes one glyph for each character", () => {
  expect(toGlyphs("It’s – ×2")).toBe("IT'S - ×2");
});

test.each(["Größe", "Café", "月", "Привет", "🚀"])("%s is left to the browser's font", (text) => {
  expect(toGlyphs(text)).toBeNull();
});

test("a wide character takes two columns, and no emoji is cut in half", () => {
  expect(wrapText("月月月", 4).map(cellsOf)).toEqual([4, 2]);
  expect(wrapText("a🚀🚀", 2)).toEqual(["a🚀", "🚀"]);
});
