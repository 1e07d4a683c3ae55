import { expect, test } from "vitest";
import { loadSprites } from "#content/sprites";
import { GLYPHS, toGlyphs } from "#engine/render/font";

test("the font has a frame for each glyph", () => {
  expect(loadSprites().sheets.get("common/font").frames).toBe(GLYPHS.length);
  expect(toGlyphs(GLYPHS)).toBe(GLYPHS);
});

test("any text becomes one glyph for each character", () => {
  expect(toGlyphs("Café – 月🚀\n×2")).toBe("CAFE - ???×2");
});
