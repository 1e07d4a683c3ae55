import { expect, test } from "vitest";
import { sideScroll } from "#games/side-scroll/game";
import { verdictOn } from "../../verdict";
import { levelOf } from "../model/course";
import { PUZZLES } from "./puzzles";

const verdict = (texts) => verdictOn(sideScroll, levelOf(texts));
const reached = (texts) => verdict(texts).relics.map(({ isReachable }) => isReachable);
const CORRIDOR = { ground: "25 2 0 0", float: "15 11 10 7" };

test.each(PUZZLES)("the solver %s", (_, texts) => {
  const { failure, route } = verdict(texts);
  expect([failure, route.length]).toEqual([null, 1]);
});

test.each([
  ["a key behind its own door", "door 20 4 1 3 a|key 25 4 a"],
  ["a timer too short", "timed-switch 3 4 a 1|door 36 4 1 3 a"],
])("it finds no way on with %s", (_, level) => {
  expect(verdict({ ...CORRIDOR, level }).failure?.kind).toBe("no-way");
});

test("it proves relics over a pit, behind a false wall, and behind a door that the exit does not need", () => {
  const level = "start 12 4|relic 23 8|false-wall 32 9 4 2|relic 34 9|relic 1 4|door 5 4 1 3 a|key 42 7 a";
  expect(reached({ ground: "10 2 0 0\n12 2 26 0", float: "3 11 0 7\n3 2 32 8", level })).toEqual([
    true,
    true,
    true,
  ]);
});

test("a relic with no way out again is not proved", () => {
  const texts = { ground: "10 8 0 0\n2 1 20 0\n10 8 24 0", level: "start 5 16|relic 21 2|relic 30 19" };
  expect(reached(texts)).toEqual([false, true]);
});

test("it names a checkpoint that would lock the player out", () => {
  const level = "start 8 20|key 2 20 a|checkpoint 24 4|door 34 4 1 3 a";
  expect(verdict({ ground: "8 10 0 0\n25 2 0 0", float: "3 11 32 7", level }).summary).toContain(
    'The checkpoint at tile 24 4 can be lit without "a"',
  );
});
