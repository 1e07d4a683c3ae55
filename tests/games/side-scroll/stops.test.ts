import { expect, test } from "vitest";
import { nextStop, openStops, SLOTS } from "#games/side-scroll/stops";
import { levelOf } from "./model/course";

const level = levelOf({ level: "portal 30 4|relic 10 4|relic 12 4|relic 14 4" });
const worldOf = (world) =>
  ["-1", "-2", "-3", "", "-b"].map((ending, at) => ({ name: world + ending, level, world, slot: SLOTS[at] }));
const STOPS = [{ name: "tutorial", level, slot: "tutorial" }, ...worldOf("lunar"), ...worldOf("mars")];
const MOON = ["tutorial", "lunar-1", "lunar-2", "lunar-3", "lunar"];

/** What is open and what is next, for a player who has reached and cleared so much, and found the Moon's first relics. */
function mapFor({ reached = [], cleared = [], relics = 0 }) {
  const found = MOON.slice(1).flatMap((name) => [0, 1, 2].map((index) => `relic/${name}/${index}`));
  const figures = {
    hasTimed: (name) => cleared.includes(name),
    best: (id) => Number(found.slice(0, relics).includes(id)),
  };
  const open = openStops(STOPS, new Map([...reached, ...cleared].map((name) => [name, null])), figures);
  return { open: open.map(({ name }) => name), next: nextStop(open, figures).name };
}

test("a newcomer starts at the tutorial, and may skip it", () => {
  expect(mapFor({})).toEqual({ open: ["tutorial", "lunar-1"], next: "tutorial" });
});

test("each level that is cleared opens the next", () => {
  expect(mapFor({ cleared: ["lunar-1"] })).toEqual({ open: MOON.slice(0, 3), next: "lunar-2" });
});

test("a planet that a full run has reached is open, with all before it", () => {
  expect(mapFor({ cleared: ["lunar"], reached: ["mars"] })).toEqual({
    open: [...MOON, "mars-1", "mars-2", "mars-3", "mars"],
    next: "mars-1",
  });
});

test("nine of a world's twelve relics open its B-side, which opens nothing", () => {
  expect(mapFor({ reached: ["lunar"], relics: 8 }).open).toEqual(MOON);
  expect(mapFor({ reached: ["lunar"], relics: 9 }).open).toEqual([...MOON, "lunar-b"]);
  expect(mapFor({ reached: ["lunar"], cleared: ["lunar-b"] }).open).toEqual([...MOON, "lunar-b"]);
});
