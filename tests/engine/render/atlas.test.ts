import { expect, test } from "vitest";
import { loadSprites } from "#content/sprites";
import { Atlas } from "#engine/render/atlas";

test("every sprite fits in a texture that any phone can hold, with room for a player's own", () => {
  const { width, height } = new Atlas(loadSprites().sheets, () => {});
  expect(Math.max(width, height)).toBeLessThan(3072);
});
