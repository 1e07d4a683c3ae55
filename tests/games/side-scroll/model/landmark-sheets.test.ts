import { expect, test } from "vitest";
import { loadSprites } from "#content/sprites";
import { LANDMARK_SHEETS } from "#games/side-scroll/model/landmark-sheets";

test("every file of landmarks is listed in model/landmark-sheets.ts, so that a level can place them all", () => {
  const painted = [...loadSprites().sheets.keys()].filter((name) => name.startsWith("landmarks/"));
  expect([...LANDMARK_SHEETS.keys()].map((name) => `landmarks/${name}`).sort()).toEqual(painted.sort());
});
