import { expect, test } from "vitest";
import { LightBudget } from "#engine/render/light-budget";

/** The level after a minute on a device whose frames take so long at each. */
function levelOn(frameMs) {
  const budget = new LightBudget();
  for (let frame = 0; frame < 3600; frame++) budget.noteFrame(frameMs[budget.level]);
  return budget.level;
}

test.each([
  ["a fast device", { full: 16.7, haze: 16.7, none: 16.7 }, "full"],
  ["one that only the full light slows", { full: 24, haze: 17, none: 16.7 }, "haze"],
  ["a slow one", { full: 40, haze: 33, none: 27 }, "none"],
  ["a screen that is held to 30 Hz", { full: 33.3, haze: 33.3, none: 33.3 }, "full"],
])("the light settles on what %s can afford", (_device, frameMs, level) => {
  expect(levelOn(frameMs)).toBe(level);
});

test("one stall takes no light away", () => {
  const budget = new LightBudget();
  for (let frame = 0; frame < 120; frame++) budget.noteFrame(frame === 7 ? 5000 : 16.7);
  expect(budget.level).toBe("full");
});
