import { expect, test } from "vitest";
import { loadSprites } from "#content/sprites";
import { Atlas } from "#engine/render/atlas";

test("every sprite fits in a texture that any phone can hold, with room for a player's own", () => {
  const { width, height } = new Atlas(loadSprites().sheets, () => {});
  expect(Math.max(width, height)).toBeLessThan(3072);
});

test("another thread is asked for no sheet that is painted, or that has been replaced since the page loaded", () => {
  const { sheets } = loadSprites();
  const atlas = new Atlas(sheets, () => {});
  const awaited = () => atlas.awaitedIn(["common", "system"]).map(({ name }) => name);
  const before = awaited();

  atlas.get("common/logo").image = {};
  atlas.replace(new Map([...sheets, ["common/trophy", { ...sheets.get("common/trophy") }]]));
  expect(before.filter((name) => !awaited().includes(name)).sort()).toEqual(["common/logo", "common/trophy"]);
});

test("no sheet moves when one is only repainted, and the atlas tells when they may have", () => {
  const { sheets } = loadSprites();
  const atlas = new Atlas(sheets, () => {});
  const places = () => [...atlas.regions.values()].map(({ name, x, y }) => [name, x, y]);
  const before = places();
  const told = [];
  atlas.onReplace = (haveMoved) => told.push(haveMoved);
  const changeTrophy = (changes) =>
    atlas.replace(new Map([...sheets, ["common/trophy", { ...sheets.get("common/trophy"), ...changes }]]));

  changeTrophy({});
  expect(places()).toEqual(before);
  changeTrophy({ width: 200 });
  expect(told).toEqual([false, true]);
});
